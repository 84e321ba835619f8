# Buildings, evacuations, losses and secondary hazards in English, for `include: [casualties, impact]`.
words:
  # Buildings
  premises: >-
    home/s|house/s|building/s|structure/s|dwelling/s|residence/s|apartment/s|flats|properties|huts|shacks|rooms|units|blocks
    |schools|classrooms|hospitals|clinics|churches|mosques|temples|pagodas|shops|businesses|hotels|facilities|households|monuments|factories
  premises_kind: "!<were> !<unit> !<person> !<died> !<hurt> !<lost> !(and|or|in|of|as|when|after|from|at|on|the|their|with) <word>"
  counted_premises: >-
    !(a !(dozen|few|hundred|thousand)) <count> (the|its|their|the <word> 's)? (other|more)? (<premises_kind> ,?){0,3} <premises>
    (,? (and|or|,) (other|a|<figure>|<numeral>)? <word>? (<premises>|school|church|hospital)){0,2} (that|which)?
  wholly: completely|totally|fully|entirely|partially|partly|heavily|moderately|either|in all|in total
  aside: (in|across|around|on|throughout|near|at) (!<were> !<figure> <word>|'s){1,6}|, (!<figure> <word>){1,7} ,
  came_down: >-
    destroyed|collapsed|collapse|flattened|toppled|razed|leveled|levelled|demolished|crumbled|wrecked|ruined|caved in|fell|fallen
    |(reduced|turned) (to|into) (rubble|ruins|dust)|in ruins|(swept|washed) away|wiped out|(knocked|brought|came|came crashing|burned|burnt) down|lost|totally damaged|gutted|buried|crushed
  brings_down: >-
    destroy/s/ed/ing|flatten/s/ed/ing|toppl/e/es/ed/ing|raz/e/es/ed/ing|level/s/ed/led/ing/ling|demolish/ed/ing|collapsed|collapsing
    |wreck/s/ed/ing|ruined|consumed|gutted|crush/ed/ing|buried|burned|(knocked|knocking|brought|bringing|brings) down|(swept|washed|sweeping|washing) away|(wiped|wiping) out|(collapse|destruction) of
  harmed: >-
    <!totally damaged|cracked|affected|uninhabitable|unusable|need/ed repair/s|unsafe|(red|yellow) tagged|condemned|partially (collapsed|destroyed)|partly (collapsed|destroyed)
    |(suffered|sustained|with|had|showed|developed) <word>{0,3} (damage|cracks)|<came_down> (or|and) <were>? <wholly>? damaged
  harms: damag/e/es/ed/ing (or destroy/ed/ing)?|damage to|cracks in|cracked|condemned|red tagged|<brings_down> (or|and) <were>? <wholly>? damag/ed/ing

  counted: {destroyed|collapsed|flattened: buildings_destroyed, damaged: buildings_damaged, evacuated|evacuees: evacuated}

  # People
  moved_out: >-
    evacuated|evacuees|evacuate|evacuating|relocated|(told|ordered|urged|asked|advised|forced|had) to (evacuate|leave|flee|move)
    |under evacuation|(fled|moved|taken) to (higher|safer|safe|safety)
  sheltered: >-
    (living|staying|sleeping|sheltering|housed|sheltered|moved|taken|fled|(took|taken|taking|sought|seeking) (refuge|shelter)|spent the night)?
    (in|at|to|into) (<figure>|<numeral>)? <premises_kind>{0,2} (shelters|camps|tents|gymnasiums|(evacuation|relief|evacuee) (centers|centres|sites|posts))
    |(took|taken|taking|sought|seeking) (refuge|shelter)

  fire_service: >-
    department/s|brigade/s|service/s|chief|official/s|crew/s|station/s|engine/s|truck/s|fighter/s|fighting|marshal|captain|alarm/s
    |authority|authorities|agency|spokesman|spokeswoman|escape|squad|drill|protection|district|rescue|and (rescue|disaster|emergency|police)

  # Money
  money_scale: {m: 1000000, crore/s: 10000000, billion|bn|bln|b: 1000000000, trillion|tn: 1000000000000}
  currency:
    (us|u . s .?)? (\$|dollar/s|dlrs)|usd: USD
    (nz|n . z .|new zealand) (\$|dollars|dlrs)|\$ nz|nzd: NZD
    (au|aus|australian) (\$|dollars)|aud: AUD
    (c|canadian) (\$|dollars)|cad: CAD
    (nt|taiwan|new taiwan) (\$|dollars)|twd: TWD
    €|euro/s|eur: EUR
    £|pounds sterling|gbp: GBP
    ¥|yen|jpy: JPY
    yuan|renminbi|rmb|cny: CNY
    rupiah|rp: IDR
    baht: THB
    dirhams: MAD
    sucres: ECS
    drachmas: GRD
    ₹|inr: INR
    ₱|php: PHP
    # A name that several countries use is settled by the country of the text.
    peso/s: {MX: MXN, CL: CLP, CO: COP, AR: ARS, PH: PHP}
    rupee/s|rs .?: {IN: INR, PK: PKR, NP: NPR, LK: LKR}
    lira/s|lire: {TR: TRY, IT: ITL}
  money_range: (between low=<figure> <money_scale>? and|<!(from|by) low=(<two_digits>|<long_digits>|<decimal>) (to|-|!!<figure>))

rules:
  - label: DAMAGES
    slot: buildings_destroyed
    normalize: damage_count
    priority: 0.5
    match:
      - <counted_premises> <aside>? (<were>|<wholly>){0,5} !<harmed> <came_down>
      - <brings_down> (or !damag* <word>{1,2})? (a total of|another)? <counted_premises> !(<were>{0,3} <harmed>)
      - <count> (totally damaged|collapsed|destroyed|flattened|toppled|ruined) <premises>
      - reduc/ed/ing <counted_premises> to (rubble|ruins)
      - number of (<came_down> <premises>|<premises> <came_down>) ~8 <reaches> [<count>] !<unit>
  - label: DAMAGES
    slot: buildings_damaged
    normalize: damage_count
    priority: 0.5
    match:
      - <counted_premises> <aside>? (<were>|<wholly>){0,5} <harmed> !(<count> <premises>)
      - <harms> (a total of|another|a further|an additional)? <counted_premises>
      - <count> (!totally <wholly>)? damaged <premises>
      - number of (damaged <premises>|<premises> damaged) ~8 <reaches> [<count>] !<unit>
  # The buildings are named once: "200 homes were destroyed and 3,000 damaged".
  - label: DAMAGES
    slot: buildings_destroyed
    normalize: damage_count
    kind: elliptic
    priority: 0.4
    match:
      - <premises> ~16 [<count> (others|more|them|which|these|those)? (<were>|<wholly>){0,4} !<harmed> !(lost|fell) <came_down>]
      - <premises> ~12 [destroy/ed/ing another? <count> (others|more)?] (.|,|;|$|and|in)
  - label: DAMAGES
    slot: buildings_damaged
    normalize: damage_count
    kind: elliptic
    priority: 0.4
    match:
      - <premises> ~16 [<count> (others|more|them|which|these|those)? (<were>|<wholly>){0,4} !affected <harmed>]
      - <premises> ~12 [damag/ed/ing (another|a further|an additional)? <count> (others|more)?] (.|,|;|$|and|in)

  - label: PEOPLE
    slot: evacuated
    normalize: count
    with: {least: 2}
    priority: 0.5
    match:
      - <who> (living <word>|(and|or) <person>)? <aside>? (<were>|safely|temporarily){0,5} <moved_out>
      - (evacuat/e/es/ed/ing|evacuation/s (of|(order/s|advisory|advisories) <word>{0,3} (for|to))|relocated) (a total of|the|all)? <count> <people>? !<premises>
      - (ordered|urged|told|advised|asked|forc/ed/ing|prompt/ed/ing) [<who>] ~8 to (evacuate|leave|flee)
      - number of (evacuees|people evacuated) ~8 <reaches> [<count>] !<not_a_toll>
      - evacuees <rises> [<count>] !<not_a_toll>
  - label: PEOPLE
    slot: [evacuated, homeless]
    normalize: count
    with: {least: 2}
    kind: sheltered
    priority: 0.5
    match:
      - <who> <were>{0,5} <sheltered>
      - (housing|housed|hosting|sheltering|sheltered|shelter/s (to|for)) <count> <people>

  - label: MONEY
    slot: loss
    normalize: money
    with: {decimal_mark: .}
    priority: 1
    match:
      - <bound>? (between <currency> low=<figure> (million|<money_scale>)? and|<currency> low=<figure> (million|<money_scale>)? (to|-))? <currency> <amount> <money_scale>? <currency>?
      - <bound>? <currency> <money_range> <amount> <money_scale>?
      - <bound>? (<money_range>? <amount> <money_scale>?|<round>) <currency>
  - label: MONEY
    slot: loss
    normalize: money
    with: {currency: PHP, decimal_mark: .}
    priority: 1
    match: <bound>? p number=(<figure> million)|<bound>? p number=<figure> <money_scale>

  - label: HAZARD
    slot: landslide
    with: {value: true}
    priority: 1
    match: >-
      landslide/s !(victory|win|election)|landslip/s|mudslide/s|rockslide/s|rockfall/s|mudflow/s|avalanche/s
      |(land|mud|rock|earth) (slide/s|slip/s|fall/s)|(falling|tumbling) (rock/s|boulder/s)|<!(man|woman|guy/s|he|she|it|foot) slips !(into|of|to)|slope failure/s
      |(rocks|boulders) <were>{0,2} (fell|falling|tumbled|tumbling|rolled|crashing|crashed)|(hillside/s|cliff/s|mountainside/s) (collapsed|gave way)
  - label: HAZARD
    slot: fire
    with: {value: true}
    priority: 1
    match: >-
      <!(ring of) <!(cease|under|open|opened) fire !<fire_service>|fires|blaze/s|ablaze|flames|inferno|conflagration|(burned|burnt) (down|to the ground)

  - {mask: true, priority: 2, match: "like (<word> or)? (a|an) <word>? [avalanche|landslide]|(around|round|beside|next to) (a|the|small|open|wood){0,2} [fire/s]"}

  - cue: cost
    scope: [10, 14]
    labels: [MONEY]
    match: damage/s|loss/es|cost/s/ing|rebuild/ing|reconstruction|repair/s|bill|economic (toll|impact)|destruction
  - cue: insured
    scope: [8, 12]
    labels: [MONEY]
    match: insur*|reinsur*|claims
  - cue: aid_money
    scope: [10, 14]
    labels: [MONEY]
    match: >-
      aid|donat*|pledg*|loan/s|grant/s/ed|fund/s/ing|appeal/s/ed|raise/d|allocat*|budget|package|contribut*|assistance|relief
      |compensation|earmark*|set aside|offer/s/ed|provid*|promised|approved|released|gave|give
  - cue: market_money
    scope: [10, 12]
    labels: [MONEY]
    match: share/s|stock/s|barrel|price/s|profit/s|revenue/s|sales|trading|exports|gdp|salary|(a|per) (day|month|year)
  - cue: set_off
    scope: [4, 8]
    labels: [HAZARD]
    match: trigger*|caus/e/es/ed/ing|spark/s/ed/ing|(set|sets|setting|touched) off|unleash*|ignit*|broke out|started|blocked|buried
  - cue: risk
    scope: [4, 10]
    labels: [HAZARD]
    match: risk/s|danger|threat/s|warn*|prone|prevent|avoid|rain/s|monsoon
