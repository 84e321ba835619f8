# Buildings, evacuations, losses and secondary hazards in Italian, for `include: [casualties, impact]`.
words:
  # Buildings
  premises: >-
    case|abitazioni|edifici|palazzi|palazzine|condomini|immobili|costruzioni|fabbricati|strutture|alloggi|appartamenti|unità abitative
    |scuole|ospedali|chiese|moschee|templi|negozi|alberghi|capannoni
  premises_kind: "!<were> !<came_down> !<harmed> !(e|ed|o|che|non|con) <word>"
  counted_premises: <count> (gli|le|i|tra)? <premises> ((e|ed|o|,) (<figure>|<numeral>)? <premises>){0,2}
  wholly: completamente|totalmente|interamente|parzialmente|seriamente|del tutto|dichiarat/i/e|andat/i/e
  came_down: distrutt/i/e|crollat/i/e|collassat/i/e|ras/i/e al suolo|abbattut/i/e|sbriciolat/i/e|venut/i/e giù|ridott/i/e in macerie|spazzat/i/e via
  brings_down: distrutt/o/i/e|distrugg/e/endo|distrusse|crollat/i/e|crollare|crollano|ras/o/i/e al suolo|abbattut/o/i/e|(crollo|distruzione) di
  harmed: >-
    danneggiat/i/e|lesionat/i/e|inagibili|inabitabili|pericolanti|parzialmente (distrutt/i/e|crollat/i/e)
    |(hanno (subito|riportato)|presentano|con) <word>? (danni|lesioni|crepe)
    |<came_down> (o|e) <were>? <wholly>? (danneggiat/i/e|lesionat/i/e)
  harms: danneggi/ato/ati/ate/ando/a|lesionat/o/i/e|inagibili|<brings_down> (o|e) danneggiat/o/i/e|(danni|lesioni|crepe) <word>{0,2} (a|ad|in)

  counted: {distrutt/i/e|crollat/i/e: buildings_destroyed, danneggiat/i/e|inagibili: buildings_damaged, evacuat/i/e: evacuated}

  # People
  some_people: "!(!<round> un/a !<person> !milione) <who>"
  moved_out: >-
    evacuat/o/i/e|sgomberat/i/e|trasferit/i/e|allontanat/i/e|(lasciare|hanno lasciato|abbandonare|hanno abbandonato) (le|la) (propri/e/a|loro)? (cas/a/e|abitazion/e/i)
  sheltered: >-
    (ospitat/i/e|accolt/i/e|alloggiat/i/e|assistit/i/e|sistemat/i/e)
    |(vivono|dormono|hanno (dormito|(trascorso|passato) la notte))? (in|nei|nelle|negli) (tende|tendopoli|rifugi|palestre|(centri|strutture) (di|d') (accoglienza|evacuazione))

  # Money
  money_scale: {miliard/o/i|mld: 1000000000}
  currency:
    \$|usd|dollari (usa|americani|statunitensi)?: USD
    €|euro: EUR
    £|sterline: GBP
    franchi (svizzeri)?: CHF
    yen: JPY
    yuan: CNY
    dirham: MAD
    lire turche: TRY
    # A name that several countries use is settled by the country of the text.
    pesos: {MX: MXN, CL: CLP, CO: COP, AR: ARS, PH: PHP}
    rupie: {IN: INR, PK: PKR, NP: NPR, LK: LKR, ID: IDR}
    lire: {TR: TRY, IT: ITL}
  money_range: (tra|fra) (i|gli)? low=(<figure>|<numeral>) (<large>|<money_scale>)? e (i|gli)?|low=(<two_digits>|<long_digits>|<decimal>) (a|o|-)

rules:
  - label: DAMAGES
    slot: buildings_destroyed
    normalize: damage_count
    priority: 0.5
    match:
      - <counted_premises> <premises_kind>{0,4} (<were>|<wholly>){0,5} !<harmed> <came_down>
      - <brings_down> <wholly>? (altr/e/i)? <counted_premises> !(<were>{0,3} <harmed>)
      - (le|gli|i|delle|degli|di) [<premises> <wholly>? !<harmed> <came_down> <rises> <count>] !<unit>
  - label: DAMAGES
    slot: buildings_damaged
    normalize: damage_count
    priority: 0.5
    match:
      - <counted_premises> <premises_kind>{0,4} (<were>|<wholly>){0,5} <harmed>
      - <harms> <wholly>? (altr/e/i)? <counted_premises>
      - (le|gli|i|delle|degli|di) [<premises> <wholly>? <harmed> <rises> <count>] !<unit>
  # The buildings are named once: "200 case distrutte e 3.000 danneggiate".
  - label: DAMAGES
    slot: buildings_destroyed
    normalize: damage_count
    kind: elliptic
    priority: 0.4
    match:
      - <premises> ~16 [!(!<round> un/a/o) <count> (quell/e/i|(dei|delle) quali)? (<were>|<wholly>){0,4} !<harmed> <came_down>]
      - <premises> ~16 [quell/e/i <came_down> <rises>? <count>]
  - label: DAMAGES
    slot: buildings_damaged
    normalize: damage_count
    kind: elliptic
    priority: 0.4
    match:
      - <premises> ~16 [!(!<round> un/a/o) <count> (quell/e/i|(dei|delle) quali)? (<were>|<wholly>){0,4} <harmed>]
      - <premises> ~16 [(quell/e/i <harmed> <rises>?|<harms> altr/e/i) <count>] !<people>

  - label: PEOPLE
    slot: evacuated
    normalize: count
    with: {least: 2}
    priority: 0.5
    match:
      - <some_people> (<were>|hanno dovuto|costrett/i/e (a|ad)|fatt/i/e){0,5} <moved_out>
      - (evacu/are/ato/ati/ate|sgomber/are/ato/ati/ate|(evacuazione|sgombero|trasferimento) (precauzionale)? di) <count> <people>
      - <stated> <how_many> <person>? (evacuat/i/e|sgomberat/i/e)
      - (gli|le|i|degli|delle) <person>? <moved_out> (da casa)? <rises> [<count>] !<not_a_toll>
  - label: PEOPLE
    slot: [evacuated, homeless]
    normalize: count
    with: {least: 2}
    kind: sheltered
    priority: 0.5
    match:
      - <some_people> <were>{0,5} <sheltered>
      - <stated> le persone <sheltered>
      - (ospita/no|accoglie|accolgono|assiste|hanno dormito) <count> <people>

  - label: MONEY
    slot: loss
    normalize: money
    priority: 1
    match:
      - <bound>? <money_range>? <amount> <money_scale>? (di|d')? <currency>
      - (danni|perdite) <word>{0,3} (per|a|in|di) [<bound>? (<amount> <money_scale>|number=(<figure> (milioni|mln)))] !(di|d')
      - <bound>? (\$|€|£) <amount> <money_scale>?

  - label: HAZARD
    slot: landslide
    with: {value: true}
    priority: 1
    match: >-
      fran/a/e|franat/o/a/i/e|smottament/o/i|valang/a/he|slavin/a/e|colat/a/e di fango|moviment/o/i franos/o/i
      |(cadut/a/e|distacc/o/hi|croll/o/i) (di)? (massi|rocc/ia/e|un costone)
  - label: HAZARD
    slot: fire
    with: {value: true}
    priority: 1
    match: incendi/o|rog/o/hi|(in|le|dalle) fiamme|(a|preso) fuoco

  - cue: cost
    scope: [10, 14]
    labels: [MONEY]
    match: dann/o/i|perdit/a/e|cost/o/i/erà/ato/ata|ricostru*|ripar*
  - cue: insured
    scope: [8, 12]
    labels: [MONEY]
    match: assicur*|riassicur*|polizz/a/e
  - cue: aid_money
    scope: [10, 14]
    labels: [MONEY]
    match: aiut/o/i|don/a/ato/ati/erà|donazion/e/i|prestit/o/i|fond/o/i|stanzi*|raccolt/o/i/a|contribut/o/i|offert/o/i|assistenza|promett*|promesso|destin*|appello|a disposizione|sosten/ere/go/uto
  - cue: market_money
    scope: [10, 12]
    labels: [MONEY]
    match: azioni|borsa|barile|prezz/o/i|utili|ricavi|fatturato|pil|stipendi/o|al (giorno|mese)
  - cue: set_off
    scope: [4, 8]
    labels: [HAZARD]
    match: provoc*|caus*|innesc*|scaten*|divamp*|scoppi*|blocc*|ostru*|interrott/o/a/e|travolt/o/a/i/e
  - cue: risk
    scope: [4, 10]
    labels: [HAZARD]
    match: rischi/o|pericolo|minaccia|evitare|prevenire|piogg/ia/e|monson/e/i|esclud*
