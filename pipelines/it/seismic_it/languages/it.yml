# Italian numbers, dates, times, places and general cues, which every scenario builds on.
# Case and accents do not count, so "è" is also "e". The apostrophe of "dell'" is a word of its own.
words:
  # Sentences
  opener: il|lo|la|i|gli|le|l'|un|una|uno|in|secondo|per|dopo|non|sono|si|nel|nella|ma|al|alle|questo|questa|tra|con|almeno
  abbreviation: sig|dott|prof|ing|avv|on|mons|gen|feb|apr|mag|giu|lug|ago|set|ott|nov|dic|lat|lon|prov|loc|ca

  # Numbers
  of: di
  digit: 0|1|2|3|4|5|6|7|8|9
  figure: <two_digits>|<long_digits>|<four_digits>|<year_digits>|<decimal>
  numeral:
    {un/o/a: 1, due: 2, tre: 3, quattro: 4, cinque: 5, sei: 6, sette: 7, otto: 8, nove: 9, dieci: 10,
     undici: 11, dodici: 12, tredici: 13, quattordici: 14, quindici: 15, sedici: 16, diciassette: 17,
     diciotto: 18, diciannove: 19, vent/i: 20, trent/a: 30, quarant/a: 40, cinquant/a: 50,
     sessant/a: 60, settant/a: 70, ottant/a: 80, novant/a: 90, cent/o: 100, mezzo: 0.5,
     mille|mila: 1000, milion/e/i|mln: 1000000}
  # Numerals written as one word: "ventitré", "duemilacinquecento".
  compound_numeral: >-
    ventun*|ventid*|ventitr*|ventiq*|ventic*|ventis*|ventott*|ventin*|ventimil*|trentun*|trenta*|trentott*|quarant*
    |cinquant*|sessant*|settant*|ottant*|novant*|cento*|duecent*|trecent*|quattrocent*|cinquecent*|seicent*|settecent*|ottocent*|novecent*
    |mille*|duemila*|tremila*|quattromila*|cinquemila*|seimila*|settemila*|ottomila*|novemila*|diecimila*
    |undicim*|dodicim*|tredicim*|quattordicim*|quindicim*|sedicim*|diciassettem*|diciottom*|diciannovem*
  large: mila|milion/e/i|mln
  amount: >-
    number=(<figure> (<large> (e <figure> mila)?)?
    | !(mila|milioni|mln|mezzo) (<numeral>|<compound_numeral>) (<large> (e mezzo)?)?)
  round:
    {una decina: 10, una dozzina: 12, una quindicina: 15, una ventina: 20, una trentina: 30,
     una quarantina: 40, una cinquantina: 50, una sessantina: 60, una settantina: 70,
     un ' ottantina: 80, una novantina: 90, un centinaio: 100, un migliaio: 1000, mezzo milione: 500000}
  vague:
    centinaia di migliaia: 100000
    decine di migliaia: 10000
    milioni: 1000000
    (diverse|alcune)? migliaia: 1000
    (diverse|alcune)? centinaia: 100
    (diverse|alcune)? decine: 10
    divers/i/e|numeros/i/e|molt/i/e|alcun/i/e|parecchi/e|svariat/i/e|qualche|un numero (imprecisato|indefinito): null
  bound:
    almeno|oltre|più di|non meno di|perlomeno: at_least
    circa|quasi|all ' incirca|intorno a/i|attorno a/i|poco meno di: about
  low_end: low=(<two_digits>|<long_digits>|!un/a/o <numeral>)
  # "Sale da 23 a 27" is a change, and "da 20 a 30 morti" a range.
  changes: sal/e/ito/iti/ita/ite/gono|pass/a/ato/ati/ano|sces/o/i|scende|corretto|rivisto|portato|aumentat/o/i
  range: >-
    (tra|fra) (i|le|gli)? low=(<figure> mila?|<numeral>) e (i|le|gli)?
    |<!<changes> (da|dai|dalle) <low_end> (a|ai|alle)
    |<!(il|del|magnitudo|ore|alle) (<low_end> (o|-)|joined=(low=(<two_digits>|<long_digits>)) !!<figure>)
  count: <bound>? (<round>|<vague>|!<round> <range>? <amount> !<unit>) (di|d')?
  length_unit: {km|chilometr/o/i: 1, migli/o/a: 1.609}
  unit: >-
    ann/o/i|enne|mes/e/i|settiman/a/e|giorn/o/i|ore !(<clock_digits>|<decimal>)|minut/o/i|secondi|km|chilometr/o/i|miglia|metr/o/i|centimetri|%|per cento
    |euro|dollari|piani|volte|tonnellate|ettari|gmt

  # Dates and times
  weekday: {lunedì: 1, martedì: 2, mercoledì: 3, giovedì: 4, venerdì: 5, sabato: 6, domenica: 7}
  month:
    {gennaio|gen: 1, febbraio|feb: 2, marzo: 3, aprile|apr: 4, maggio|mag !<decimal>: 5, giugno|giu !!(.|-|\(|<year_digits>): 6,
     luglio|lug: 7, agosto|ago: 8, settembre|set|sett: 9, ottobre|ott: 10, novembre|nov: 11, dicembre|dic: 12}
  ordinal: {primo: 1}
  day_number: day=<two_digits> (°|º)?|<ordinal>
  which_year: (del)? year=<year_digits>|(dell '|dello) last_year=(anno scorso|scorso anno)
  calendar_day: (<weekday> ,?)? <day_number> <month> <which_year>?
  direction: {scors/o/a: -1, prossim/o/a: 1}
  part:
    mattin/a/o|mattinata|alba|stamattina|stamani|stamane: am
    pomeriggio: pm
    sera|serata|notte|nottata|stasera: night
  relative_day: {oggi: 0, ieri: -1, altro ieri|altroieri|ieri l' altro|avantieri: -2}
  in_part: (<part> di)?
  zone:
    (ora|orario)? local/e/i|ora del posto: local
    (ora)? (gmt|utc)|ora di greenwich: UTC
    (ora|orario)? italian/a/e/o|in italia|italia !!\)|it: Europe/Rome
    (ora)? svizzer/a/e|in svizzera: Europe/Zurich
  from_utc: (\+|-)? utc_offset=<two_digits> !<word>|\+ utc_offset=<clock_digits>
  zone_words: (,? <zone> <from_utc>?|\( <zone> <from_utc>? \))
  meridiem: {am: am, pm: pm}
  hour_words: ((di|del|della) !(stamattina|stamani|stamane|stasera) <part>|<meridiem>)?
  named_hour: {mezzogiorno: 12, mezzanotte: 0}
  named_minute: {e (mezza|mezzo): 30, e un quarto: 15, meno un quarto: -15}
  few_minutes: <two_digits>|!un/a/o !<large> (<numeral>|<compound_numeral>)
  minutes_from: <named_minute>|meno minutes_to=<few_minutes>|e minute=<few_minutes> (minuti|!<unit>)
  at: alle|ore|(verso|dopo|erano|circa|passate) le

  # Places
  name_link: di|del|della|dello|dei|degli|delle|dell|d'|l'|de|la|le|al|sul|in|nel|nell|.|'
  place_noun: isol/a/e|mar/e|golfo|oceano|lago|mont/e/i|valle|val|baia|stretto|penisola|capo|costa|canale|arcipelago|fiume
  naming_noun: mar/e|golfo|oceano|lago|mont/e/i|valle|val|baia|stretto|capo|canale
  locative: a|ad|in|nel|nello|nella|nelle|nei|negli
  name_joint: del|dei|sul|d'|'
  article: il|lo|la|i|gli|le|l'|'|del|dello|della|delle|al|allo|alla|alle|ai|sul|sulla|sulle|dal|dalla
  place_preposition: <locative>|di|del|dello|della|delle|dei|d'|'|da|ai|alle|su|sul|tra|fra|e|ed|presso|colpisce|colpito|scuote|scosso|devasta
  area_noun: >-
    città '?|cittadina|paes/e/i|borgo|villaggi/o|località '?|comun/e/i|frazione|municipio|provinci/a/e|province|region/e/i|distrett/o/i
    |prefettura|dipartiment/o/i|contea|cantone|stato|isol/a/e|arcipelago|porto|valle|penisola|governatorato|territorio|abitato
  town_noun: città|cittadina|comune|villaggio|località|porto
  not_a_name: >-
    <opener>|del|della|di|da|a|ad|e|ed|o|che|nord|sud|est|ovest|centro|stato|paese|terra|regione|comune|provincia|richter|mercalli
    |ansa|agi|adnkronos|askanews|italpress|lapresse|afp|reuters|twitter|facebook|repubblica|governo|protezione|polizia|prefettura
    |lunedì|martedì|mercoledì|giovedì|venerdì|sabato|domenica|due|tre|video|foto|live|diretta|mondo|esteri|cronaca|papa|chiesa
    |n|s|w|ne|nw|se|sw|so|no|nne|ene|ese|sse|ssw|wsw|wnw|nnw
  nationality_prefix: nord|sud|neo
  bearing:
    nord nord est|nne: 22.5
    est nord est|ene: 67.5
    est sud est|ese: 112.5
    sud sud est|sse: 157.5
    sud sud ovest|sso|ssw: 202.5
    ovest sud ovest|oso|wsw: 247.5
    ovest nord ovest|ono|wnw: 292.5
    nord nord ovest|nno|nnw: 337.5
    nord est|nordest|ne: 45
    sud est|sudest|se: 135
    sud ovest|sudovest|so|sw: 225
    nord ovest|nordovest|no|nw: 315
    nord|n: 0
    est|e: 90
    sud|s: 180
    ovest|o|w: 270
  of_the: dell '|di|del|dello|della|dei|degli|delle|dell|d'|'
  from_the: dall '|da|dal|dallo|dalla|dai|dagli|dalle
  area_of: <area_noun> (!<of_the> !<place_preposition> <word>){0,2} <of_the>
  distance: (<amount>|<round> di) <length_unit>
  province_code: >-
    ag|al|an|ao|ap|aq|ar|at|av|ba|bg|bi|bl|bn|bo|br|bs|bt|bz|ca|cb|ce|ch|cl|cn|co|cr|cs|ct|cz|en|fc|fe|fg|fi|fm|fr|ge|go|gr|im|is|kr|lc|le
    |li|lo|lt|lu|mb|mc|me|mi|mn|mo|ms|mt|na|no|nu|or|pa|pc|pd|pe|pg|pi|pn|po|pr|pt|pu|pv|pz|ra|rc|re|rg|ri|rm|rn|ro|sa|si|so|sp|sr|ss|su
    |sv|ta|te|tn|to|tp|tr|ts|tv|ud|va|vb|vc|ve|vi|vr|vt|vv

rules:
  - label: DATE
    normalize: date
    with: {night: true}
    match:
      - notte (tra|fra) (<weekday>|ieri) <two_digits>? e (<calendar_day>|<weekday>|<relative_day>)
      - notte (tra|fra) (il|l') <two_digits> e (il|l') <calendar_day>
      - notte [(tra|fra) <weekday> e <weekday>]  # where the time before it takes "notte"
  - label: DATE
    normalize: date
    match:
      - <in_part> (<relative_day> <part>? ,?)? <direction>? (<calendar_day>|<weekday> (day=<two_digits> !<unit> !<word>)?) <direction>? <part>?
      - <in_part> <relative_day> <part>?
      # The part of the day may belong to the time before it: "le 7 del mattino di lunedì".
      - <part> (di|del|dell ') [<direction>? (<calendar_day>|<weekday>) <direction>?|<relative_day>]
      - figures=<date_digits>
      - <month> <which_year>
      - (a|ad|in|di|da) [<month> <direction>?] !<name>
      - <direction> (mese di)? <month>
      - (nel|del|dal|al|anno|e|\() [year=<year_digits>] !<unit> !persone
      - days_ago=(<numeral>|<two_digits>) giorni fa
  - label: DATE
    normalize: date
    with: {month: 3}  # alone, "mar" is the sea
    match: <day_number> mar (year=<year_digits>|!!(.|-|\())
  - label: DATE
    normalize: date
    with: {relative_day: 0}
    match:
      - (questa|questo|quest ') <part>|!!(stamattina|stamani|stamane|stasera) <part>|quest ' oggi|odiern/o/a|poco fa|(pochi|<two_digits>) minuti fa
      - (in|nel|nella) (tard/a/o|prim/a/o)? [!notte <part>] !(di|del|dell)
  - label: DATE
    normalize: date
    with: {relative_day: 0, night: true}
    match: stanotte|(la|nella) (scorsa notte|notte scorsa)|nella notte !(di|del|dell|tra|fra)

  - mask: true
    priority: 1
    match: per cento|(via|viale|piazza|corso|largo|ospedale|scuola|stadio) <day_number> <month>

  - label: TIME
    normalize: time
    priority: 1
    with: {part: any}  # figures are on the 24-hour clock, whatever part of the day the date names
    match:
      - clock=<clock_digits> <hour_words> <zone_words>?
      - (alle|dalle|delle|le|ore|l'|(all|dell|dall) ') [clock=<decimal> !gradi !<unit> <hour_words> <zone_words>?]
      - clock=<decimal> <zone>
  - label: TIME
    normalize: time
    priority: 1
    match:
      - <at> [hour=(<two_digits>|!un/a/o <numeral>|<compound_numeral>) <minutes_from>? ((di|del|della) !(stamattina|stamani|stamane|stasera) <part> <zone_words>?|<zone_words>)]
      - <at> [hour=(<two_digits>|!un/a/o <numeral>|<compound_numeral>) <minutes_from>] <zone_words>?
      - (alle|ore) [hour=(<two_digits>|<compound_numeral>)] (.|,|$|\(|circa|di (<relative_day>|<weekday>|<part>|quest/a/o))
      - (all '|l') [hour=(1|una) (<minutes_from> <hour_words>|di notte)]
      - minutes_to=<few_minutes> minuti prima (delle hour=<two_digits>|(di|della) <named_hour>) <hour_words> <zone_words>?
      - minute=<few_minutes> minuti dopo (le hour=<two_digits>|la? <named_hour>) <hour_words> <zone_words>?
      - (before=prima (di|della)|a|alla|verso|dopo la?) [<named_hour> <minutes_from>? <zone_words>?]

  - label: LOCATION
    find: places

  # Cues that the place finder reads
  - cue: place_follows
    match:
      - <area_of>
      - (pressi|vicinanze|prossimità|largo|cost/a/e|zona|!(ne|se|no|so|n|e|s|o) <bearing>) <of_the>
      - <length_unit> (a|ad)? <bearing> <of_the>?|<length_unit> <from_the>
      - "(epicentro|località|zona) :|prov \\/ zona"
      - epicentro (localizzato|individuato|è|stato){0,3} (a|ad|tra)|(vicino|davanti|di fronte) (a|ad)
      - (ha|hanno) (colpito|scosso|interessato|svegliato|devastato) (<relative_day>|<weekday>|stanotte|quest/a/o|<part>){0,2} !<article>
  - cue: place_precedes
    match: \( <province_code> \)|,? in provincia di
  - cue: person_follows
    match: >-
      sig .|signor/a|president/e/essa|premier|ministr/o/a|governatore|sindac/o/a|prefetto|assessore|dirett/ore/rice|portavoce|dottor|professor|generale
      |(detto|spiegato|dichiarato|spiega|dice)|uragano|tifone|papa|don|monsignor|cardinale|via|viale|piazza|corso|ospedale|(faglia|placca) di
      |agenzia (di stampa)? (ufficiale|statale)?|quotidiano|giornale|emittente|osservatorio|quartiere
  - cue: person_precedes
    match: news|today|times|post
  - cue: organisation
    match:
      - (servizio|istituto|centro|agenzia|osservatorio) <word>{0,3} (geologic/o/a|geofisic/o/a|meteorologic/o/a|sismologic/o/a) nazionale? <of_the> (stati uniti|<word>)
      - tsunami del pacifico|ingv (di|-)? (roma|<name>)|sala situazione italia|italia viva|forza italia|fratelli d' italia
      - (università|politecnico) <word>{0,2} di <name>|radio <name>
  - cue: offset
    normalize: offset
    detail: offset
    scope: [0, 1]
    labels: [LOCATION]
    match:
      - <distance> (circa|più)? ((a|ad)? <bearing>|al largo)? (<of_the>|<from_the>) (cost/a/e <of_the>)? (<area_of>|capitale <word>? ,?)?
      - <distance> <bearing> !(<of_the>|<from_the>)

  - cue: dateline
    scope: [0, 0]
    match:
      - ^ (\( (<word>|<two_digits>){1,5} \) -)? <word>{1,5} , <day_number> (<month>|mar) <year_digits>? .? (\( <word> \)|-|–|$)
      - ^ <word>{1,3} (\( <word>{1,2} \)){0,2} (-|–) !(<word> (-|–))
      - ^ <word>{1,3} (\( <word>{1,2} \)){2}

  # The time of a live blog's entry, or of a teletext page, is not that of the event.
  - cue: time_stamp
    scope: [0, 0]
    match: &stamp
      - ^ ore? [<clock_digits>] (-|–|:|.|\||$)
      - ^ - [<clock_digits>]
      - <!(alle|delle|ore|le|'|:) [(<date_digits>|<day_number> <month> <year_digits>?) (,|-)? <clock_digits>] $
      - ^ !(il|terremoto|sisma|scossa|data) <word>? [<date_digits> <clock_digits>] !<zone> <word>
      - ^ [<day_number> <month> <year_digits> (-|–) <clock_digits>] (-|–)
      - (aggiornato|aggiornamento|pubblicato) (il <date_digits>)? (alle|delle|ore){1,2} [<clock_digits>|<decimal>]
  - {cue: dateline, scope: [0, 0], match: *stamp}

  # Cues with a scope: the words it reaches before and after, unless a `scope_end` comes first
  - cue: scope_end
    match: ma|però|;|mentre|anche se|tuttavia|sebbene
  - cue: negated
    scope: [0, 6]
    match: non !(meno|solo|lontano)|nessun/o/a|niente|senza !(tetto|casa|vita|sosta|dimora|luce|corrente|elettricità|acqua)
  - cue: feared
    scope: [0, 12]
    match: teme|temono|timor/e/i|potrebbe/ro|possa/no|può|possibil/e/i|eventual/e/i|in caso di|ipotetic/o/a|causerebbe|provocherebbe|farebbe|prevede
  - cue: revised
    scope: [2, 12]
    match: >-
      inizial/e/i/mente|primo (momento|tempo)|preliminar/e/i|in precedenza|precedentemente|prim/a/e (stima|stime|informazioni|notizie)
      |(bilancio|conteggio|bollettino) precedente|precedente (bilancio|conteggio|bollettino)
  - cue: revised
    scope: [0, 1]
    match: <changes> da
  - cue: updated
    scope: [1, 10]
    match: >-
      sale|salgono|salit/o/a/i/e|aggrava|aggravato|aggiornat/o/a|rivist/o/a|ricalcolat/o/a|già|finora|in (tutto|totale)|accertat/i/e
      |(nuovo|ultimo) (bilancio|conteggio|bollettino|rapporto)
  - cue: past
    scope: [6, 20]
    match: anno scorso|scorso (anno|mese)|mese scorso|precedent/e/i|ricord*|allora|secolo|storia|storico|ultimo (grande|forte|terremoto|sisma)|fu|furono|fece|causò|provocò|uccise
  - cue: long_ago
    scope: [8, 20]
    match:
      - (ann/o/i|mes/e/i|decenni|secol/o/i) (fa|dopo|prima|più tardi)
      - a (<amount>|un) '? (ann/o/i|mesi) <from_the>
      - (tre|quattro|cinque|sei|alcune) settimane fa|(anno|mese) scorso|scorso (anno|mese)
  - cue: days_later
    scope: [0, 20]
    match: (giorn/o/i|settiman/a/e) (dopo|più tardi)|a <amount> (giorn/o/i|settiman/a/e) <from_the>|indomani
  - cue: days_earlier
    scope: [14, 4]
    match: (giorni|settiman/a/e) (prima|fa)|settimana scorsa|scorsa settimana|giorni scorsi
  - cue: hours_later
    scope: [6, 15]
    match: (minut/o/i|or/a/e|poco) (dopo|più tardi)|seguit/o/a/i/e|successiv/o/a/e/i/amente|poi
  - cue: pluperfect
    scope: [6, 12]
    match: aveva/no|(era|erano) (stat/o/a/i/e|mort/i/e)
  - cue: perfect
    match: ha|hanno
  - cue: future
    scope: [5, 8]
    match: sarà|saranno|avrà|verrà|verranno|previst/o/a|domani
  - cue: habitual
    match: frequent/e/i/emente|spesso|regolarmente|ogni anno|all ' anno|soggett/o/a a|si trova (su|sul|sulla|lungo)
  - cue: comparison
    scope: [0, 10]
    match: peggior/e/i|più (fort/e/i|grav/e/i|potent/e/i|intens/o/a|violent/o/a|devastant/e/i|letale)|maggiore|simil/e/i
  - cue: since
    scope: [0, 4]
    match: dal|a partire da
  - cue: on_air
    scope: [2, 8]
    match: corrispondente|portavoce|ambasciata|inviat/o/a|residente
  - cue: as_of
    scope: [0, 5]
    match: fino (a|al|alle)|aggiornato (a|al|alle)
  - cue: after
    scope: [0, 5]
    match: dopo|(a|in) seguito
  - cue: share
    scope: [2, 8]
    match: (tra|fra|di) (cui|loro|questi|queste)|(dei|delle) quali|compres/i/e|inclus/i/e|solo (a|in|nel|nella)|(nella|nel) sol/a/o
  - cue: speech
    scope: [2, 4]
    match: ha (detto|dichiarato|spiegato|riferito|annunciato|precisato|confermato|affermato|aggiunto)|riferisc/e/ono|spiega|dice|reso noto|rende noto
  - cue: according
    scope: [0, 8]
    match: secondo|stando (a|al|ai|alle)|con sede
  - cue: quotation
    match: '"|«|»|“|”'
  - cue: new
    scope: [0, 2]
    match: nuov/o/i/e|nuova !(zelanda|guinea|delhi|caledonia)|altr/o/a|seconda|terz/o/a|ennesim/o/a|ancora
  - cue: indefinite
    scope: [0, 3]
    match: un|una|uno
  - cue: notice
    scope: [10, 25]
    match: leggi (anche|tutto|l' articolo)|continua a leggere|ti potrebbe interessare|foto|abbonati|riproduzione riservata|articolo proviene
