# Tolls and material damage in Italian, for any scenario that says `include: [casualties]`.
words:
  # People
  person: >-
    person/a/e|abitant/e/i|bambin/o/a/i/e|bimb/o/a/i/e|uomo|uomini|donn/a/e|minor/e/i|neonat/o/a/i|anzian/o/a/i/e|giovan/e/i|ragazz/o/a/i/e|turist/a/i/e
    |student/e/i/essa|alunni|operai/o|lavorator/e/i|minator/e/i|resident/e/i|cittadin/o/i|soldat/o/i|passant/e/i|pensionat/o/a/i|escursionist/a/i|alpinisti|pazienti|<families>
  families: famiglie|nuclei familiari?
  people: "'? <person> (di (<two_digits>|<numeral>) anni)?"
  among_them: (,|-|–|\() (tra|fra|di cui|compres*|per lo più|perlopiù|in gran parte) (<word>|<figure>){1,8} (,|-|–|\))
  group: "!person/a/e (<person>|moglie|marito|figli/o/a/e|madre|padre|nipote)"
  two_groups: number=<numeral> '? <group> (e|ed) (also=<numeral> '?|(il|la)? su/o/a|(i|le) (suoi|sue) also=<numeral>) <group>
  who: <count> (<people>|altr/i/e <person>?)? <among_them>?
  were: >-
    sono|è '?|erano|era|sarebbero|sarebbe|siano|furono|stat/o/a/i/e|rimast/o/a/i/e|risult/a/ano/ati/ate/ato/ata/erebbero|rest/a/ano|rimangono|si
    |ancora|tuttora|già|invece|anche|finora|gravemente|lievemente|leggermente|che|dat/o/a/i/e per|ufficialmente|trovano|attualmente
  dead: mort/o/a/i/e|vittim/a/e|decess/o/i|decedut/o/a/i/e
  died: <dead>|uccis/o/a/i/e|muor/e|muoiono|morirono|morì|perit/i/e|(ha|hanno|avrebbero|avevano)? (perso|perduto|persero|perde|perdono) la vita|senza vita
  hurt: ferit/o/a/i/e|contus/o/a/i/e
  lost: dispers/o/a/i/e|scompars/i/e
  trapped: <lost>|intrappolat/o/a/i/e|sepolt/o/a/i/e|(bloccat/i/e)? sotto le macerie|(manca/no|mancanti) ancora? all ' appello|irreperibili
  unhoused: >-
    sfollat/o/i/e|senzatetto|senza (un|una|più)? (tetto|casa|abitazione|alloggio|dimora)|fuori casa|hanno perso (la|le) (propri/a/e|loro)? (cas/a/e|abitazion/e/i)
  so_called: accertat/i/e|confermat/i/e|ufficial/e/i|provvisorio|complessiv/o/i/e|total/e/i|registrat/i/e|segnalat/i/e
  # "I morti sono saliti a 12", "sono 12 i morti", "sale a 12 il numero dei morti"
  rises: >-
    (sono|è '?|erano|furono|sarebbero|risultano|restano|sale|salgono|salit/o/a/i/e|sces/o/i/e|scende|arriv*|ammonta/no|super*|raggiun*|sfiora/no|tocca/to
    |diventat/i/e|stat/i/e|ha|hanno|ora|già|ormai|finora|ancora|invece|così|infatti|addirittura|purtroppo|quindi|dunque|attualmente|al momento|intanto|in (tutto|totale)|fermo|cresc*|aument*|:){1,4} (a|ad|di|i|le|quota)?
  reaches: a|ad|di|sono|quota|:|supera/no|superato (i|le)|raggiunto (i|le)?
  tally: numero|bilancio|conto|conta|conteggio|totale|cifra
  how_many: (il|la) <tally> <so_called>? (di|dei|delle|degli)|quell/o/a (di|dei|delle|degli)|i|le|gli
  stated: "!(un/a <word>) <bound>? (<round>|!<round> <range>? <amount> !<unit>)"
  of_the_event: ((del|della|dal|dalla|per il|nel|causat/i/e dal|provocat/i/e dal) <word>{1,2})? ((in|a|nel) <word>{1,2})?
  # What a bare number counts, by the last of these words before it.
  counted:
    <died>|ucciso|uccise|cadaveri: deaths
    <hurt>: injured
    <lost>: missing
    sfollati|senzatetto: homeless
  not_a_toll: a <figure>|<unit>|<month>|<dead>|<hurt>|<lost>|sfollati|<building>|gradi|scosse

  unit: pecore|capre|mucche|animali|capi|cavalli|cani|gatti

  # Damage
  loss:
    vittim/a/e|mort/o/i|decessi|perdite (umane|di vite umane?): deaths
    ferit/o/i|persone ferite: injured
    (dann/o/i|conseguenze|problemi)? (a|alle|per le)? persone: [deaths, injured]
    dispers/o/i: missing
    dann/o/i|danneggiamenti|croll/o/i|lesioni|criticità|(a|alle)? cose: damage
  loss_phrase: >-
    (di|a)? (gravi|grossi|particolari|ulteriori|nuov/i/e|eventuali|seri|altri)? <loss>
    (gravi|seri|rilevanti|ingenti|materiali|strutturali|significativi|particolari|di rilievo|(a|agli) edifici)?
  none_link: >-
    si|ci|vi|sono|è|c'|ha|hanno|sarebbero|avrebbe|siano|stat/o/a/i/e|caus*|provoc*|fatto|fare|registr*|segnal*|risult*|rilev*|riscontr*|riport*|rifer*
    |notizi/a/e|di|al momento|per (ora|il momento)|finora|ancora|immediat*|,|lament*|emers/o/i/e|evidenzi*|giunt/e/a|pervenut/e/a|arrivat/e/a|ricevuto|dato
    |verificat/i/e|vengono|nessun/a|alcun/a|comunque|fortunatamente|per fortuna|parla|contano|subito|sembra/no|esserci|essere
  so_far: momento|ora|ancora|finora|immediat*|segnal*|notizi/a/e|risult*|prim/i/e
  building: >-
    cas/a/e|abitazion/e/i|edific/io/i|palazz/o/i/ina/ine|condomini/o|immobil/e/i|costruzioni|scuol/a/e|ospedal/e/i|chies/a/e|moschea|moschee|tempio|templi
    |cattedrale|basilica|alberg/o/hi|hotel|pont/e/i|strad/a/e|mur/o/i/a/etti|paret/e/i|tett/o/i|facciat/a/e|vetr/i/ine|finestre|villaggi/o|paesi|borgo|torr/e/i
    |infrastrutture|negozi|struttur/a/e|capannon/e/i|campanil/e/i|cupola|balcon/e/i|cornicion/e/i|comignoli|solai/o|soffitt/o/i|controsoffitt/o/i|municipio|porto|viadotto|cavalcavia|tegole|camini|grattacielo|aeroporto
  ruined: >-
    crollat/o/a/i/e|crolla/no|collass/a/ano/ato/ata/ati/ate|distrutt/o/a/i/e|danneggiat/o/a/i/e|lesionat/o/a/i/e|ras/o/a/i/e al suolo|devastat/o/a/i/e|sventrat/o/a/i/e
    |inagibil/e/i|inabitabil/e/i|pericolant/e/i|sbriciolat/o/a/i/e|(venut/o/a/i/e|viene|vengono) giù|in (rovina|frantumi)|semidistrutt/o/a/i/e|spazzat/i/e via
  broken: cadut/o/a/i/e|rott/o/a/i/e|cedut/o|cede|spaccat/e/i|interrott/a/e|squarciat/e/i
  wrecking: distru*|danneggi*|lesion/ato/ati/ate|croll*|abbatt/uto/e|ras/o/e al suolo|cadut/a/i/e|cedimento|collasso|devast/a/ato|sventrat/o
  utility: elettricità|luce|corrente|energia|acqua

rules:
  - {mask: true, priority: 2, match: "non si? (può|possono)? esclud* <word>{0,3} (vittime|morti|feriti|danni)"}
  - mask: true
    priority: 2
    match: (eventuali|possibili|attesi|escludere|verificare|evitare|se ci (sono|siano) stati?) (danni|crolli) ((o|e) (danni|crolli))?
  - label: DAMAGES
    slot: deaths
    normalize: count
    match:
      - <who> <were>{0,4} !(<died> <count> <people>) <died>
      - (mort/o/a/i/e|decedut/o/a/i/e|uccis/o/a/i/e|muore|muoiono|morirono|(perso|persero) la vita) (altr/e/i)? <count> <people>
      - (ucciso|uccide/ndo|uccise|ucciso (in tutto|finora)|(morte|decesso) di|la vita (a|ad)) <count> <people>?
      - <stated> <how_many> (persone)? <were>{0,2} <died>
      - (i|le|dei|delle|di) <dead> <so_called>? <of_the_event> <rises> [<count> persone?] !<not_a_toll>
      - <tally> <so_called>? (di|dei|delle) <dead> ~20 <reaches> [<count> persone?] !<not_a_toll>
  - label: DAMAGES
    slot: deaths
    normalize: sum
    match: <two_groups> <were>{0,4} <died>
  - label: DAMAGES
    slot: deaths
    normalize: count
    kind: unsure
    match:
      - <count> (cadaver/e/i|corp/o/i|salme|vite|tra morti)
      - <stated> <how_many> (corpi|cadaveri|salme)
      - <changes> a [<stated> il bilancio] !(<so_called>? (di|dei|delle|degli) (<dead>|<hurt>|<lost>|sfollati))
  - label: DAMAGES
    slot: injured
    normalize: count
    match:
      - <who> <were>{0,4} !(<hurt> <count> <people>) <hurt> (lievi|gravi|lieve|grave)?
      - <who> (ha|hanno) (riportato|subito) <word>? (ferite|lesioni|contusioni|traumi|fratture)
      - (ferit/o/a/i/e|ferendo/ne|ferisce|ferimento di) (altr/e/i)? <count> <people>
      - (ferendone|ne ha ferit/e/i) (altr/e/i)? <count>
      - <stated> (<how_many>|quell/i/e) (persone)? <were>{0,2} <hurt>
      - (i|le|dei|delle|di) persone? <hurt> <so_called>? (<of_the_event> <rises>)? [<count>] !<not_a_toll>
      - <tally> <so_called>? (di|dei) <hurt> ~12 <reaches> [<count>] !<not_a_toll>
  - label: DAMAGES
    slot: injured
    normalize: sum
    match: <two_groups> <were>{0,4} <hurt>
  - label: DAMAGES
    slot: injured
    normalize: count
    kind: unsure
    match: <who> <were>{0,4} (ricoverat/o/a/i/e|medicat/o/a/i/e|in ospedale)
  - label: DAMAGES
    slot: missing
    normalize: count
    match:
      - <who> <were>{0,4} <trapped>
      - <stated> <how_many> (persone)? <were>{0,3} <trapped>
      - (i|le|dei|delle|di) persone? <were>{0,2} [<lost> <so_called>? <rises>? <count>] !<not_a_toll>
      - (cercano|ricerca di|mancano ancora? all ' appello|risultano dispers/i/e) ancora? [<count> <people>]
      - di [<count> <people>] non si (hanno|ha) (ancora|più)? notizi/a/e
  - label: DAMAGES
    slot: homeless
    normalize: count
    with: {least: 2}
    match:
      - <who> <were>{0,4} <unhoused>
      - (senza (tetto|casa)|sfollat/o/e) <count> <people>
      - <stated> <how_many> <person>? <were>{0,2} <unhoused>
      - (gli|i|le|degli|dei|di) <person>? <were>{0,2} <unhoused> <so_called>? (<rises>|a)? [<count>] !<not_a_toll>

  - label: DAMAGES
    slot: deaths
    normalize: count
    kind: share
    match: <amount> (delle vittime|dei morti)
  - label: DAMAGES
    normalize: share
    kind: field
    priority: 1
    match: "^ <counted> : [<count>] !<word>"
  - label: DAMAGES
    normalize: share
    kind: share
    priority: -0.5
    match: (e|,|cui|quali|contano|:|\(|;) (altr/i/e)? [!<vague> !<year_digits> <count> persone?] (solo|soltanto)? (a|ad|in|nel|nella|nello) !<figure> !(totale|tutto|modo|gravi|condizioni|un|una)

  - label: DAMAGES
    normalize: absence
    with: {flags: [damage]}
    kind: absence
    priority: 1
    match:
      - (non|senza|nessun/a|niente|esclus/i/e|esclud/e/ono) <none_link>{0,8} né? !(persone !ferite) <loss_phrase> (,? (né|o|e|,)? <none_link>{0,3} <loss_phrase>){0,3}
      - né <loss_phrase> (,? né <loss_phrase>){1,2}
      - <loss> non (ne|se ne|ce ne) (risultano|segnalano|registrano|sono)
  - label: DAMAGES
    slot: injured
    normalize: count
    with: {number: 0}
    kind: absence
    match: (nessuno|nessuna persona) <were>{1,3} (<hurt>|fatto male)
  - label: DAMAGES
    slot: damage
    with: {value: false}
    kind: absence
    priority: 1
    match: nessun/a <building> <were>{0,3} (<ruined>|<broken>)
  - label: DAMAGES
    slot: damage
    with: {value: true}
    match:
      - <building> <word>{0,5} <ruined>
      - <building> <were>{0,3} <broken>
      - <wrecking> (<word>|<figure>|'){0,5} <building>
  - label: DAMAGES
    slot: damage
    with: {value: true, _firmness: 0.9}  # a phrase that says what fell is more telling
    match:
      - (gravi|ingenti|seri|lievi|alcuni|estesi)? danni (materiali|strutturali)?
      - crolli|crepe|calcinacci|distruzione|devastazione
  - label: DAMAGES
    slot: damage
    with: {value: true, _firmness: 0.5}
    kind: utility
    match: blackout|black out|interruzion/e/i <of_the> <utility>|senza <utility>
  - label: DAMAGES
    slot: damage
    with: {value: true}
    kind: unsure
    match: macerie|rovine|crollo|detriti|<ruined>
    fallback: true

  - cue: negated_damage
    match: non <were>{0,3} <ruined>
    scope: [0, 0]
    slots: [damage]
    detail: value
    with: {value: false}
  - cue: source
    scope: [25, 25]
    labels: [DAMAGES]
    slots: [deaths, injured, missing, homeless, buildings_destroyed, buildings_damaged]
    detail: reported_by
    match: >-
      (secondo|riferito|riferisc/e/ono|detto|dichiarato|confermato|annunciato|noto) (<word>|'){0,3}
      [(autorità|governo|ministero|ministro|polizia|vigili del fuoco|protezione civile|prefettura|governatore|sindaco|presidente|onu|croce rossa|mezzaluna rossa|agenzia|fonti|media)
      (ufficiali|locali|sanitarie|nazionale|<of_the> (salute|sanità|interno))?]
  - cue: toll
    scope: [0, 20]
    match: bilancio|conteggio|(numero|conto) (di|dei|delle)
  - cue: whole
    scope: [8, 12]
    labels: [DAMAGES, PEOPLE]
    match: totale|complessiv*|in tutto|a livello nazionale|(entrambi i|due|tre) paesi
  - cue: alone
    scope: [10, 10]
    labels: [DAMAGES, PEOPLE]
    match: (solo|soltanto) (a|in|nel|nella)|(nella|nel) sol/a/o|più colpit/o/a/i/e|maggior parte|(nel|nella) vicin/o/a
  - cue: of_whom
    scope: [3, 4]
    labels: [DAMAGES, PEOPLE]
    match: (di|tra|fra) (cui|loro|questi|queste)|(dei|delle|tra i|tra le) quali|compres/i/e|inclus/i/e|(tra|fra) (le vittime|i morti)
  - cue: additional
    scope: [2, 3]
    labels: [DAMAGES, PEOPLE]
    match: ulteriori|altr/i/e (<figure>|<numeral>)|(<figure>|<numeral>) nuov/i/e|si (aggiungono|sommano)
  - cue: corrected
    scope: [10, 14]
    labels: [DAMAGES, PEOPLE, MAGNITUDE]
    match: al ribasso|corrett/o/a|corregg*|correzione|rettific*|ridimension*|(scende|sces/o/a/i/e|ridott/o/a) <word>{0,5} (a|da) <figure>|contat/i/e due volte
