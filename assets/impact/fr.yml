# Buildings, evacuations, losses and secondary hazards in French, for `include: [casualties, impact]`.
words:
  # Buildings
  premises: >-
    maisons|bâtiments|immeubles|habitations|logements|édifices|constructions|bâtisses|résidences|appartements|structures|foyers
    |demeures|cases|huttes|écoles|hôpitaux|églises|mosquées|temples|pagodes|commerces|hôtels|établissements|pièces|propriétés|monuments|usines|fermes
  premises_kind: "!<were> !<came_down> !<harmed> !(et|ou|qui|que|dont|n'|ne) <word>"
  counted_premises: >-
    <count> (autres|vieilles|vieux|petites|anciennes)? <premises> ((et|ou|,) <of>? <premises>){0,2}
  wholly: complètement|totalement|entièrement|partiellement|en partie|fortement|lourdement|sévèrement|au moins|soit|jugé/s/es|devenu/s/es|signalé/s/es comme
  aside: <premises_kind>{1,6}|, (!<figure> <word>){1,7} ,
  came_down: >-
    détruit/s/es|effondré/s/es|effondrent|effondrer|écroulé/s/es|écroulent|rasé/s/es|démoli/s/es|anéanti/s/es|aplati/s/es|emporté/s/es
    |balayé/s/es|tombé/s/es|à terre|en ruine/s|réduit/s/es (en|à l'état de) (poussière|miettes|ruines|cendres)|dévasté/s/es|ravagé/s/es
    |affaissé/s/es|brûlé/s/es|parti/s/es en fumée|irrécupérables|enseveli/s/es
  brings_down: >-
    détruit|détruisant|détruire|rasé|rasant|démoli|emporté|écrasé|balayé|dévasté|ravagé|(mis|jeté) à (terre|bas)|abattu|consumé|(effondrement|écroulement|destruction) (total/e)? <of>
  harmed: >-
    endommagé/s/es|fissuré/s/es|lézardé/s/es|abîmé/s/es|fragilisé/s/es|touché/s/es|affecté/s/es|sinistré/s/es|inhabitable/s|impacté/s/es|réparables
    |(partiellement|en partie) (détruit/s/es|effondré/s/es)|(subi|présentent|présentant) <word>{0,3} (dégâts|dommages|fissures)
    |<came_down> (ou|et) <were>{0,2} <wholly>? (endommagé/s/es|abîmé/s/es|fissuré/s/es|touché/s/es)
  harms: (endommagé|endommageant|endommage) (ou détruit)?|fissuré|abîmé|lézardé|fragilisé|<brings_down> (ou|et) <were>? (endommagé|endommageant)|(dégâts|dommages) (à|sur|dans)

  counted: {détruit/s/es|effondré/s/es: buildings_destroyed, endommagé/s/es: buildings_damaged, évacué/s/es: evacuated}

  # People
  some_people: "!(!<round> un/e !<person> !million) <who>"
  moved_out: >-
    évacué/s/e/es|évacuer|évacuent|(appelé/s/es|invité/s/es|contraint/s/es|obligé/s/es|prié/s/es) (à|de|d') (évacuer|quitter|fuir|partir)
    |reçu (l'|un|pour) (ordre|consigne) (de|d') (évacuer|évacuation|quitter|gagner)|mis/es à l'abri|fui|en lieu sûr
  sheltered: >-
    relogé/s/es|délogé/s/es|hébergé/s/es|accueilli/s/es dans|trouvé refuge|réfugié/s/es dans
    |((passé la nuit|dormi|dorment|vivent|trouvent|trouvaient|installé/s/es|regroupé/s/es)? (encore|depuis)? dans|rejoint) (des|les|<figure>) (abris|refuges|gymnases|camps|écoles|centres (d'|de) (évacuation|hébergement|accueil|secours))

  # Money
  money_scale: {m: 1000000, milliard/s|md/s: 1000000000}
  currency:
    \$ us?|dollar/s (américains|us)?|usd: USD
    dollars néo zélandais: NZD
    dollars australiens: AUD
    dollars canadiens: CAD
    €|euro/s|eur: EUR
    £|livres sterling: GBP
    yen/s: JPY
    yuan/s: CNY
    francs suisses|chf: CHF
    livres turques: TRY
    dirham/s: MAD
    baht/s: THB
    # A name that several countries use is settled by the country of the text.
    peso/s: {MX: MXN, CL: CLP, CO: COP, AR: ARS, PH: PHP}
    roupie/s: {IN: INR, PK: PKR, NP: NPR, LK: LKR, ID: IDR}
    dinar/s: {DZ: DZD, TN: TND}
    francs: {FR: FRF, CH: CHF}
    lires: {TR: TRY, IT: ITL}
  money_range: entre low=(<figure>|<numeral>) (million/s|<money_scale>)? et|low=(<two_digits>|<long_digits>|<decimal>) (à|-)

rules:
  - label: DAMAGES
    slot: buildings_destroyed
    normalize: damage_count
    priority: 0.5
    match:
      - <counted_premises> <aside>? (<were>|<wholly>){0,5} !<harmed> <came_down>
      - <brings_down> <wholly>? <counted_premises> !(<were>{0,3} <harmed>)
      - <count> le nombre (de|d'|des) <premises> <wholly>? !<harmed> <came_down>
      - nombre (de|d'|des) <premises> <came_down> ~8 <reaches> [<count>] !<unit>
  - label: DAMAGES
    slot: buildings_damaged
    normalize: damage_count
    priority: 0.5
    match:
      - <counted_premises> <aside>? (<were>|<wholly>){0,5} <harmed>
      - <harms> <wholly>? <counted_premises>
      - <count> le nombre (de|d'|des) <premises> <wholly>? <harmed>
      - nombre (de|d'|des) <premises> <harmed> ~8 <reaches> [<count>] !<unit>
  # The buildings are named once: "200 maisons détruites et 3 000 endommagées".
  - label: DAMAGES
    slot: buildings_destroyed
    normalize: damage_count
    kind: elliptic
    priority: 0.4
    match: <premises> ~16 [!(!<round> un/e) <count> (autres|entre (eux|elles))? (<were>|<wholly>){0,4} !<harmed> <came_down>]
  - label: DAMAGES
    slot: buildings_damaged
    normalize: damage_count
    kind: elliptic
    priority: 0.4
    match:
      - <premises> ~16 [!(!<round> un/e) <count> (autres|entre (eux|elles))? (<were>|<wholly>){0,4} !sinistrés <harmed>]
      - <premises> ~12 [<harms> <count> autres?] (.|,|$|et|dans)

  - label: PEOPLE
    slot: evacuated
    normalize: count
    with: {least: 2}
    priority: 0.5
    match:
      - <some_people> (<premises_kind>{1,6})? (<were>|être|préventivement|par précaution|pu|doivent){0,5} <moved_out>
      - (évacuer|évacué|évacuation (préventive)? (<of>|des|pour)) les? <some_people>
      - (ordonné|demandé|conseillé|appelé|invité|ordre) <word>{0,3} [<count> <people>] ~8 (évacuer|quitter)
      - nombre (de|d'|des) personnes? évacué/s/es ~8 <reaches> [<count>] !<not_a_toll>
  - label: PEOPLE
    slot: [evacuated, homeless]
    normalize: count
    with: {least: 2}
    kind: sheltered
    priority: 0.5
    match:
      - <some_people> (<were>|être){0,5} <sheltered>
      - (reloger|héberger|accueilli|hébergent|abritent) <count> <people>

  - label: MONEY
    slot: loss
    normalize: money
    with: {decimal_mark: ","}
    priority: 1
    match: <bound>? <money_range>? (<amount>|<round> de) (<money_scale>|millions)? <of>? <currency>

  - label: HAZARD
    slot: landslide
    with: {value: true}
    priority: 1
    match: >-
      (glissement/s|affaissement/s|mouvement/s) de terrain/s|éboulement/s|éboulis|avalanche/s !(de !(glace|neige|roches|pierres|boue))|coulée/s de (boue|terre|roche/s)
      |chute/s de (pierres|rochers|roches|blocs)|pan/s (entiers)? de (montagne/s|falaise/s|colline/s)
  - label: HAZARD
    slot: fire
    with: {value: true}
    priority: 1
    match: >-
      <!(service/s (d'|de)) incendie/s !(et (de)? secours)|<!(sous|cessez|ouvert) (pris|prend|prendre|en|départ/s de|le) feu !vert|feux !(de (signalisation|circulation|camp)|rouges|tricolores|d'artifice)
      |flammes|brasier|(a|ont) brûlé|incendié/s/e/es

  - {mask: true, priority: 2, match: "comme une? [avalanche|éboulement]|(autour|près) (de|d'|du|des) (un|quelques)? [feu/x]"}

  - cue: cost
    scope: [10, 14]
    labels: [MONEY]
    match: dégâts|dommages|perte/s|coût/s|coûté|coûter|coûtera|coûterait|facture|reconstru*|réparation/s|préjudice|destructions
  - cue: insured
    scope: [8, 12]
    labels: [MONEY]
    match: assur/é/és/ées/eur/eurs/ance/ances|réassur*
  - cue: aid_money
    scope: [10, 14]
    labels: [MONEY]
    match: >-
      à disposition|aide/s|don/s|promis|promesse/s|prêt/s|fonds|débloqu*|enveloppe|budget|subvention/s|collect*|récolt*|appel|vers/é/er/ement
      |allou*|octro*|contribu*|assistance|offert|accordé/e
  - cue: market_money
    scope: [10, 12]
    labels: [MONEY]
    match: action/s|bourse|baril|prix|bénéfice/s|chiffre d'affaires|ventes|pib|salaire/s|par (jour|mois|an)
  - cue: set_off
    scope: [4, 8]
    labels: [HAZARD]
    match: provoqu*|déclench*|caus/é/és/ée/ées/ant|entraîné|entraînant|déclaré/s|éclaté|bloqué/s/e/es|coupé/s/e/es|enseveli/s/e/es
  - cue: risk
    scope: [4, 10]
    labels: [HAZARD]
    match: risque/s|danger/s|menace/s|en garde|éviter|prévenir|pluie/s|mousson
