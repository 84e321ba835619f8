# Earthquakes in Italian, on top of ../languages/it.yml.
include: [casualties, impact]

words:
  quake: >-
    terremot/o/i|sism/a/i|megasisma|sciame !(di|d')|scoss/a/e (di terremoto|sismic/a/he|telluric/a/he)
    |(event/o/i|moviment/o/i|sciam/e/i|sequenza) (sismic/o/i/a|telluric/o/i)
  # "Scossa" is also "shaken", and an electric shock.
  shock: (<!(rimasta|molto|profondamente) scossa|scosse) !(elettric/a/he|di assestamento|(da|dal|dalla|dall) !(<figure>|stamattina|ieri|mezzanotte|inizio))
  ground: terra|suolo|terreno
  # A "replica" is more often a reply or a rerun.
  aftershock: scoss/a/e di assestamento|<!(la|in|:|,) replica|repliche|replica !!((più forte ,?)? (di|,)? (magnitudo|<decimal>))
  not_a_name: terremot/o/i|sisma|scoss/a/e|sciame|tsunami|magnitudo|forte|violento|profondità|latitudine|longitudine|lat|lon|prof|mag|data|ora|ore|epicentro|utc|oggi|ingv|it

  # Measures
  scale: {richter: Richter, mw|mwp|mwpd|momento: Mw, ml: ML, md: Md, mb: mb}
  on_scale: (grad/o/i|punti)? (di magnitudo)? (della|sulla|nella|di)? scala? <scale>
  strength: number=(<decimal>|<two_digits>|!un/a/o <numeral>)
  magnitude_link: >-
    di|a|è|era|stata|pari|del|sisma|terremoto|provvisoria|preliminare|stimata|compresa|tra|fra|superiore|locale|massima|iniziale|rivista|circa|in|:|\=|\(|\)|<scale>
  intensity_scale: {mercalli|mcs: Mercalli, msk: MSK, ems: EMS, shindo|giapponese|nipponica: shindo}
  grade: (ii|iii|iv|v|vi|vii|viii|ix|x|xi|xii){1,2}|(<two_digits>|<numeral>) (superiore|inferiore)?|quart/o|quinto|sesto|settimo|ottavo|nono|decimo
  time_unit: {second/o/i: 1, minut/o/i: 60}
  north_south: {nord|n: 1, sud|s: -1}
  east_west: {est|e: 1, ovest|o|w: -1}
  degrees: °|gradi

  # Alerts
  alert: allert/a/e|allarm/e/i|avvis/o/i|rischi/o|minaccia|pericolo
  wave: tsunami|maremot/o/i|ond/a/e anomal/a/e
  alert_for: (di|per|uno|un|possibil/e/i|eventuale|rischio){0,3} <wave>
  lifted: revoc*|annull*|ritir/ato/ata/ati/ate/a|cancell*|rientr/ato/ata/a|cessat/o/a|passat/o/a|scongiurat/o/a

rules:
  - {label: EVENT_TYPE, match: <quake>, kind: quake, with: {value: earthquake}, priority: 2}
  - {label: EVENT_TYPE, match: <shock>, kind: quake, with: {value: earthquake}, priority: 2}
  - {label: EVENT_TYPE, match: <aftershock>, kind: aftershock, with: {value: aftershock}, priority: 2}
  - {label: EVENT_TYPE, match: tsunami|maremot/o/i, kind: tsunami, with: {value: tsunami}, priority: 2}
  - label: EVENT_TYPE
    match: <ground> <word>{0,3} (trema|tremato|tremare)|(trema|tremare) (ancora|di nuovo)? (la|il) <ground>|trema (ancora|di nuovo)
    kind: quake
    with: {value: earthquake}
    fallback: true
  # An agency's headline has no word for the quake: "ML 3.1 - 2 km E Norcia (PG)".
  - label: EVENT_TYPE
    match: ^ [m|mw|ml|md|mag|magnitudo] :? <decimal> (-|,|<figure>|<name>|a|in)
    kind: [quake, bulletin]
    with: {value: earthquake}
    priority: 2
    fallback: true
  - mask: true
    priority: 3
    match: centro <word>{0,2} allerta <word>{0,2} <wave>|osservatorio nazionale terremoti
  - mask: true  # a magnitude that the text denies
    priority: 1
    match: non (è|era|stato|stata|di){0,3} [magnitudo <digit>|magnitudo? <decimal>] ~3 (ma|bensì)

  - label: MAGNITUDE
    normalize: number
    with: {least: 0.5, most: 10}
    match:
      - magnitud/o/ine <magnitude_link>{0,5} <strength> !<unit> (<on_scale>|gradi)?
      - <strength> <on_scale>
      - <strength> gradi? di magnitudo
      - number=<decimal> gradi !(di? (latitudine|longitudine)|nord|sud|est|ovest|centigradi|sotto)
      - (terremoto|sisma|scossa|replica) (di|da|del)? [number=<decimal>|number=<digit> gradi] !<unit>
      - (m|<scale>|mag .? tra?) (:|\=)? number=<decimal> !<unit>
      - magnitudo ~16 (rivist/a/o|corrett/a/o|confermat/a/o|aggiornat/a/o|ricalcolat/a/o|portat/a/o) <word>{0,2} (a|in) [number=<decimal>] !<unit>
      - ^ (m|mw|ml|md|mag|magnitudo) :? [number=<decimal>]
  - label: MAGNITUDE
    normalize: number
    with: {least: 1, most: 9.9}
    kind: bare
    priority: -1
    match: "[number=<decimal>] !<unit> !<large> !<money_scale> !<degrees>"

  - label: DEPTH
    normalize: number
    with: {most: 800, places: 1}
    match:
      - (profondità '?|profond/o/a|prof .?) (<magnitude_link>|ipocentrale|sol/i/o|appena|ben|,|quasi|oltre|i|meno|intorno ai){0,5} <amount> (e i? <figure>)? <length_unit>
      - <distance> (\( <figure> <word> \))? (circa)? ((di|in) profondità|sotto (terra|la superficie|il (livello|mare|fondale|suolo))|nel sottosuolo)
      - ipocentro <word>{0,5} [<distance>] !(a|ad|da|dal|dalla)

  - label: GEO_COORD
    normalize: coordinates
    priority: 2
    match:
      - >-
        lat=<figure> <degrees>? (lat_minutes=<two_digits> ('|′))? (di? latitudine)? <north_south> (e|,|;|\/){0,2}
        lon=<figure> <degrees>? (lon_minutes=<two_digits> ('|′))? (di? longitudine)? <east_west>
      - >-
        (latitudine|lat) (:|\=|.)? lat_minus=-? lat=<figure> <degrees>? <north_south>? (e|,|;)? (longitudine|lon|long) (:|\=|.)?
        lon_minus=-? lon=<figure> <degrees>? (!(e <word>) <east_west>)?
      - \( lat , (lon|long) \) :? [lat_minus=-? lat=<figure> , lon_minus=-? lon=<figure>]

  - label: PEOPLE
    slot: rescued
    normalize: count
    match:
      - <count> le? <people> <were>{0,4} (salvat/i/e|estratt/i/e viv/i/e|tratt/i/e in salvo)
      - (salvat/o/i/e|estratt/o/i/e viv/i/e|tratt/o/i/e in salvo) <count> (<people>|superstiti|sopravvissuti)
  - label: PEOPLE
    slot: affected
    normalize: count
    match: <count> le? <people> <were>{0,4} (colpit/i/e|coinvolt/i/e|interessat/i/e)
  - label: DURATION
    normalize: number
    with: {most: 600}
    match: (durat/o/a|durò|per) (di|circa|quasi|oltre|ben|almeno|più di|appena){0,2} [(<round> di|<amount>) <time_unit>]
  - label: INTENSITY
    priority: 1
    match:
      - (intensità|grado|livello)? value=<grade> grad/o/i? (della|sulla)? scala? <intensity_scale>
      - intensità (massima|di|pari a/l){0,2} value=(ii|iii|iv|v|vi|vii|viii|ix|x|xi){1,2}
  - label: ALERT
    with: {value: lifted}
    priority: 2
    match:
      - "[<alert>] <alert_for> ~18 <lifted>"
      - <lifted> (<word>|'){0,5} [allert/a/e|allarme|avviso]
      - "[allerta|allarme|avviso] (è|poi|già|stat/o/a){1,3} <lifted>"
  - label: ALERT
    with: {value: none}
    priority: 1
    match:
      - (non|senza|nessun/a|niente|esclu*) (<word>|'){0,5} [<alert>] <alert_for>
      - "[esclus/o|esclude] (lo|uno|un)? <wave>"
      - "[<alert>] <alert_for> <were>{0,2} esclus/o/a"
  - label: ALERT
    with: {value: issued}
    match: "[allert/a/e|allarm/e/i|avvis/o/i] <alert_for>"

  - cue: agency
    scope: [25, 25]
    crosses: true
    labels: [MAGNITUDE]
    detail: agency
    match:
      - ingv|usgs|emsc|ogs|jma|afad|gfz|sgc|bmkg|osservatorio (vesuviano|etneo)|(us|united states) geological survey
      - istituto nazionale di geofisica (e vulcanologia)?
      - (servizio|istituto|centro|agenzia|rete) (geologico|geofisico|sismologico|sismic/o/a|geosismico|meteorologica) (nazionale|statunitense|americano|svizzero|giapponese|euro? mediterraneo|degli stati uniti)?
  - cue: bulletin
    match: (magnitudo|profondità|prof|latitudine|epicentro|ora locale?) (:|\=)|coordinate geografiche|dati rivisti|stima provvisoria \]|sala sismica
  - cue: struck
    scope: [5, 10]
    match: colpi/to/sce/ta|colpì|scosso|scuote|registrat/o/a|verificat/o/a|avvenut/o/a|rilevat/o/a|interessato|investito|devastato|fatto tremare
  - cue: epicentre
    scope: [0, 25]
    labels: [LOCATION]
    detail: _near_epicentre
    with: {value: true}
    match: epicentro|ipocentro|localizzat/o/a|al largo|nella zona :|avuto origine
  - cue: felt
    scope: [2, 25]
    match: avvertit/o/a/e/i|sentit/o/a/e|percepit/o/a/e|avvertibile|risentiment/o/i
  # A place where it was felt, or where the waves went, yields to any other.
  - cue: reached
    scope: [0, 0]
    labels: [LOCATION]
    match: (avvertit/o/a/e|sentit/o/a|percepit/o/a|<alert> <wave>) [(!(<quake>|scossa|epicentro|ma|dopo|che|ha|:) <any>){1,20}]
  - cue: rescue
    match: soccors/o/i|soccorritori|vigili del fuoco|pompieri|superstiti|sopravvissuti|macerie|evacu*|sgomber*
  - cue: panic
    match: panico|paura|spavento|terrore|svegli*|abitanti|testimon/e/i|residenti|in strada|boato
  - cue: aid
    scope: [8, 12]
    match: aiut/o/i|invi/a/ato/ati/erà/o|solidarietà|cordoglio|condoglianze|donazion/e/i|umanitari/o/a|assistenza|sostegno
  - cue: geology
    match: placc/a/he|fagli/a/e|tettonic*|(cintura|anello) di fuoco|sismicità|(attività|zon/a/e) sismic/a/he|subduzione|bradisismo
  - cue: volcano
    match: vulcan/o/i|eruzione|lava|vulcanic*
  - cue: other_disaster
    match: esplosion/e/i|esplode|incendi/o|alluvion/e/i|inondazion/e/i|uragano|tifone|ciclone|tempesta|attentato|tromba d' aria|colera|guerra|raid|maltempo
  - cue: figurative
    scope: [3, 3]
    match: >-
      politic/o/a|elettoral/e/i|elezioni|partito|autentico|vero e proprio|giudiziario|istituzionale|economico|finanziario|borsa|mercat/o/i|calcio|club|vertici
      |dimissioni|giunta|governo|ministro|scandalo|crisi|come un|sembrava un|panchina|allenatore|assessor/e/i|consiglieri|dimett*|dimess*|indagat/i/o|arrest*|esonerato|elettrica|volt|(dare|dà|dato|serve|prende|preso) (la|una)
  - cue: commemoration
    match: anniversario|commemor*|ricorrenza|cerimonia|fiaccolata|minuto di silenzio|memoria
  - cue: rebuilding
    match: ricostru*|process/o/i|tribunale|sentenza|condann*|risarc*|sismabonus|superbonus|cantier/e/i|commissario|restaur*|nucleare|reattor/e/i|polizz/a/e
  - cue: drill
    match: esercitazion/e/i|simul*|ipotetic/o/a|ipotizz*|fint/o/a|scenario|prevenzione|addestramento|antisismic*|prova di evacuazione
  - cue: study
    match: studi/o|ricercator/e/i|scienziati|rivista|preved/ere|prevision/e/i|probabilità
  - cue: culture
    match: film|romanzo|libro|album|mostra fotografica|concerto|documentario|attore|attrice|cantante|spettacolo|regista

  # What kind of story it is
  - cue: breaking
    match: ultim ' ora|ultima ora|ultimora|flash|poco fa|minuti fa|seguono aggiornamenti|in aggiornamento|stima provvisoria|preliminare|(terremoto|scossa) oggi
  - cue: known_quake
    scope: [1, 2]
    match:
      - (dopo|durante|per) (il|la) <word>? (terremoto|sisma|scossa)|(dal|dalla|nel|seguito al) <word>? (terremoto|sisma|scossa)
      - (vittime|sfollati|superstiti|sopravvissuti|bilancio|zon/a/e|tragedia|emergenza) del <word>? (terremoto|sisma)|(post|dopo) (terremoto|sisma)|terremotat/i/e/a
  - cue: search
    match: >-
      estratt/o/a/i/e viv/o/a/i/e|cani|cinofile|segni di vita|contro il tempo|miracol*|speranz/a/e|ricerche|si cerca/no|si scava|scavare
      |(squadre|operazioni|macchina) (di|dei) (soccors/o/i|salvataggio|ricerca)
  - cue: donation
    match: don/a/are/ato/ati/erà|donazion/e/i|colletta|raccolta fondi|stanzi*|volontari|beneficenza|come aiutare|viveri|coperte|tonnellate di|ong|caritas|sms solidal/e/i
  - cue: funeral
    match: funeral/e/i|esequie|sepoltur/a/e|lutto|bar/a/e|feretr/o/i|veglia|foss/a/e comun/e/i|mezz ' asta|obitorio|ultimo saluto|piange
  - cue: solidarity
    match: solidarietà|cordoglio|condoglianze|vicinanza|preghier/a/e|preg/a/o|addolorato|telegramma|pront/o/a/i/e (a|ad) (aiutare|fornire|inviare|sostenere)
  - cue: nationals
    scope: [6, 10]
    match: connazional/e/i|stranieri|rimpatri*|consolato|ambasciata|farnesina|unità di crisi|(ministero|ministro) degli esteri|(<figure>|<numeral>|nessun|gli) italian/o/i
  - cue: response
    match: >-
      visit/a/ato/erà|stato (di|d') (emergenza|calamità)|decreto|consiglio dei ministri|polemic/a/he|protest/a/e|sacchegg*|sciacall*|coprifuoco
      |riapr*|riapertura|tende|tendopoli|container|sopralluoghi|mutui
  - cue: explainer
    match: (cosa|quello che) (sappiamo|fare|è successo)|^ (perché|come|cosa)|le (immagini|foto)|spiega/to/te|esperto|\?
  - cue: forecast
    scope: [8, 16]
    match: >-
      potrebbe/ro (uccidere|fare|causare|provocare|colpire|distruggere|morire|verificarsi)|causerebbe|provocherebbe|farebbe|ucciderebbe|lascerebbe|distruggerebbe|crollerebbe/ro|morirebbero|scenario peggiore|probabilità
      |prossimi <amount> '? anni|prevision/e/i|profezia|predi/ce/re
  - cue: false_alarm
    scope: [15, 20]
    match: >-
      fals/o/a (allarme|allerta|notizia)|bufala|fake|per errore|errore (tecnico|del)|messaggio di prova|sment*|inesistente|mai avvenut/o/a
      |non (c' è mai? stat/o/a|(è|era) un terremoto)|(nessun/a|alcun/a) (terremoto|scossa|sisma)

  # Whose toll it is
  - cue: sequence
    scope: [8, 14]
    labels: [DAMAGES, PEOPLE]
    match: (due|tre|serie di) (terremoti|sismi|scosse)|le scosse|doppi/o/a (terremoto|sisma|scossa)|inizio (della sequenza|dello sciame)
  - cue: main_shock
    scope: [6, 20]
    match: (terremoto|sisma|scossa) (principale|iniziale|precedente|della settimana scorsa)|(prim/o/a|precedente) (terremoto|sisma|scossa)
  - cue: other_cause
    scope: [6, 12]
    labels: [DAMAGES, PEOPLE, MONEY, HAZARD]
    match: >-
      ondata di (freddo|gelo|caldo|calore)|alluvion/e/i|inondazion/e/i|uragano|tifone|ciclone|tempesta|tornado|piogge|maltempo|siccità|carestia|colera|epidemia|pandemia
      |covid|guerra|conflitto|combattimenti|bombardament/o/i|raid|attentat/o/i|sparatoria|scontri|eruzione|naufragio
