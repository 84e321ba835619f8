# Spanish numbers, dates, times, places and general cues, which every scenario builds on.
# docs/patterns.md explains the syntax. Case, accents and hyphens do not count.
words:
  # Sentences
  opener: el|la|los|las|un|una|en|según|por|de|al|tras|se|no|este|esta|hasta|sin|con|para|pero|desde
  abbreviation: sr|sra|dr|dra|lic|ing|prof|gral|av|sta|sto|ee|núm|aprox|mag|lat|lon|pf

  # Numbers
  of: de
  digit: 0|1|2|3|4|5|6|7|8|9
  figure: <two_digits>|<long_digits>|<four_digits>|<year_digits>|<decimal>
  numeral:
    {un/o/a: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9, diez: 10,
     once: 11, doce: 12, trece: 13, catorce: 14, quince: 15, dieciséis: 16, diecisiete: 17,
     dieciocho: 18, diecinueve: 19, veinte: 20, veintiun/o/a: 21, veintidós: 22, veintitrés: 23,
     veinticuatro: 24, veinticinco: 25, veintiséis: 26, veintisiete: 27, veintiocho: 28,
     veintinueve: 29, treinta: 30, cuarenta: 40, cincuenta: 50, sesenta: 60, setenta: 70,
     ochenta: 80, noventa: 90, cien/to: 100, doscient/os/as: 200, trescient/os/as: 300,
     cuatrocient/os/as: 400, quinient/os/as: 500, seiscient/os/as: 600, setecient/os/as: 700,
     ochocient/os/as: 800, novecient/os/as: 900, medio: 0.5, mil: 1000, millón/es: 1000000}
  large: mil|millón|millones
  amount: >-
    number=(<figure> (<large> <figure>?){0,2}
    | !millones !medio (<large> y medio|(treinta|cuarenta|cincuenta|sesenta|setenta|ochenta|noventa) y <numeral>|<large> <figure>|<numeral>){1,5})
  round:
    {una decena: 10, una docena: 12, una quincena: 15, una veintena: 20, una treintena: 30,
     una cuarentena: 40, medio centenar|una cincuentena: 50, un centenar: 100, medio millar: 500,
     un millar: 1000, media docena: 6, medio millón: 500000}
  vague:
    (cientos|centenares) de miles: 100000
    decenas de (miles|millares): 10000
    millones: 1000000
    (varios)? (miles|millares): 1000
    (varios)? (cientos|centenares): 100
    (varias)? (decenas|docenas): 10
    varios|varias|numerosos|numerosas|muchos|muchas|algunos|algunas|múltiples|innumerables|un número (indeterminado|no determinado)|gran (número|cantidad): null
  bound:
    al menos|por lo menos|más de|cuando menos|como mínimo|no menos de|un mínimo de|por encima de: at_least
    cerca de|unos|unas|alrededor de|casi|aproximadamente|en torno a: about
  low_end: low=(<two_digits>|<long_digits>|!un/a/o <numeral>)
  not_before_a_range: el|del|en|día|magnitud|lunes|martes|miércoles|jueves|viernes|sábado|domingo
  # "Subió de 23 a 27 muertos" is a change, and "dejó de 20 a 30 muertos" a range.
  range: >-
    entre low=(<figure> mil?|<numeral>{1,2}) y
    |<!<not_before_a_range> <!(^ de) <!(!(dejó|causó|dejado|causado|hay|habla|:|más) <any> de) (<low_end> (a|o|-)|joined=(low=(<two_digits>|<long_digits>)) !!<figure>)
  count: <bound>? (<round>|<vague>|!<round> <range>? <amount> !<unit>) de?
  length_unit: {km|kms|kilómetro/s: 1, milla/s: 1.609}
  unit: >-
    año/s|mes/es|semana/s|día/s|hora/s|hrs|minuto/s|segundo/s|km|kms|kilómetro/s|milla/s|metro/s|centímetro/s|%
    |por ciento|euro/s|dólar/es|peso/s|peseta/s|piso/s|planta/s|veces|tonelada/s|hectárea/s|gmt

  # Dates and times
  weekday: {lunes: 1, martes: 2, miércoles: 3, jueves: 4, viernes: 5, sábado: 6, domingo: 7}
  month:
    {enero|ene|jan: 1, febrero|feb: 2, marzo|mar \( efe \): 3, abril|abr|apr: 4, mayo|may: 5, junio|jun: 6,
     julio|jul: 7, agosto|ago|aug: 8, septiembre|setiembre|sep|sept: 9, octubre|oct: 10,
     noviembre|nov: 11, diciembre|dic|dec: 12}
  ordinal: {primero: 1}
  day_number: day=<two_digits> °?|<ordinal>
  which_year: (de|del)? year=<year_digits>|del last_year=(año pasado|pasado año)
  calendar_day: (<weekday> ,?)? día? <day_number> de? <month> (<which_year>|. de year=<year_digits>)?
  direction: {pasado|último: -1, próximo: 1}
  part:
    mañana|madrugada: am
    tarde: pm
    noche: night
  relative_day: {hoy: 0, ayer|la víspera: -1, anteayer|antier|antes de ayer: -2}
  in_part: (<part> (de|del) este?)?
  then_part: ((por|en|de) la <part>)?
  zone:
    (hora/s|tiempo)? local/es|hora/s del lugar: local
    (hora/s)? (gmt|utc)|tiempo universal: UTC
    hora de? (bogotá|colombia|colombiana): America/Bogota
    hora de? (lima|perú|peruana): America/Lima
    hora de? (caracas|venezuela): America/Caracas
    hora/s? (peninsular|española|de madrid) española?|en (españa|la españa peninsular): Europe/Madrid
    (hora|tiempo) (del centro)? de méxico|(hora|tiempo) del centro|en méxico: America/Mexico_City
    hora de (pekín|beijing): Asia/Shanghai
    hora de moscú: Europe/Moscow
    hora/s? (de chile|chilena)|de chile: America/Santiago
  from_utc: (\+|-)? utc_offset=<two_digits> !<word>|\+ utc_offset=<clock_digits>
  zone_words: (,? <zone> <from_utc>?|\( <zone> <from_utc>? \))
  meridiem:
    am|a . m .?: am
    pm|p . m .?: pm
  hour_words: (horas|hrs .?|h)? (de la <part>|<meridiem>)?
  named_hour: {mediodía: 12, medianoche: 0}
  named_minute: {y media: 30, y cuarto: 15, menos cuarto: -15}
  few_minutes: <two_digits>|!un/a/o !<large> <numeral> (y <numeral>)?
  minutes_from: <named_minute>|menos minutes_to=<few_minutes> minutos?|(horas ,?)? (con|y) minute=<few_minutes> (minuto/s|!<unit>)|horas ,? minute=<few_minutes> minuto/s
  at: a|hacia|sobre|pasadas|eran|(cerca|alrededor|antes|después|eso|filo) de

  # Places
  name_link: de|del|la|las|los|el|y|al|di|da|do|d'|l'|.|'
  place_noun: istmo|río|isla/s|mar|golfo|océano|lago|monte/s|valle|bahía|estrecho|península|cabo|sierra|costa|cordillera|canal|archipiélago
  naming_noun: istmo|río|mar|golfo|océano|lago|monte/s|valle|bahía|estrecho|cabo|sierra
  locative: en
  name_joint: di|al|'
  article: el|la|los|las|del|al
  place_preposition: en|de|del|a|entre|y|e|desde|hasta|sacude|sacudió|remece|remeció|estremece|estremeció|golpea|azota
  area_noun: >-
    ciudad/es|pueblo/s|aldea/s|localidad/es|población|poblaciones|poblado|municipio/s|provincia/s|región|regiones|distrito/s
    |prefectura/s|departamento/s|condado|cantón|estado/s|isla/s|archipiélago|puerto|comuna/s|comarca|valle|península|balneario|comunidad
  town_noun: ciudad|pueblo|localidad|puerto
  not_a_name: >-
    <opener>|del|a|y|e|o|que|sobre|norte|sur|este|oeste|centro|estado|tierra|richter|mercalli|efe|afp|reuters|dpa|notimex
    |twitter|facebook|república|gobierno|lunes|martes|miércoles|jueves|viernes|sábado|domingo|dos|tres|urgente|protección|policía
  nationality_prefix: norte|sur|neo
  bearing:
    nornoreste|nor noreste|norte noreste|nne: 22.5
    este noreste|ene: 67.5
    este sureste|ese: 112.5
    sursureste|sur sureste|sse: 157.5
    sursuroeste|sur suroeste|sso|ssw: 202.5
    oeste suroeste|oso|wsw: 247.5
    oeste noroeste|ono|wnw: 292.5
    nornoroeste|nor noroeste|norte noroeste|nno|nnw: 337.5
    noreste|nordeste|nororiente|ne: 45
    sureste|sudeste|suroriente|se: 135
    suroeste|sudoeste|surponiente|suroccidente|so|sw: 225
    noroeste|norponiente|noroccidente|no|nw: 315
    norte|n: 0
    este|oriente|e: 90
    sur|s: 180
    oeste|poniente|occidente|o|w: 270
  of_the: de la|de los|de las|del|de
  area_of: <area_noun> (!<of_the> !<place_preposition> <word>){0,2} <of_the>
  distance: (<amount>|<round> de) <length_unit>

rules:
  - label: DATE
    normalize: date
    with: {night: true}
    match: noche del <weekday> al <weekday>
  - label: DATE
    normalize: date
    match:
      - <in_part> (<relative_day> ,?)? <direction>? (<calendar_day>|<weekday> (día? day=<two_digits> !<unit>)?) <direction>? <then_part>
      - <in_part> <relative_day> <then_part>
      # The part of the day may belong to the time before it: "las 7 de la mañana del lunes".
      - <part> (de|del) este? [(<relative_day> ,?)? <direction>? (<calendar_day>|<weekday>) <direction>?|<relative_day>]
      - <direction>? día day=<two_digits> !<unit> !(tras|después|del? (la|los)? <word>)
      - figures=<date_digits>
      - <month> <which_year>
      - (en|de|desde) [<month> <direction>?] !<name>
      - <direction> (mes de)? <month>
      - (en|de|del|desde|año|y|\() [year=<year_digits>] !<unit> !personas
      - hace days_ago=(<numeral>|<two_digits>) días
      - hace hours_ago=(24|48|72) horas
  - label: DATE
    normalize: date
    with: {month: 3}  # alone, "mar" is the sea
    match: <weekday>? <day_number> mar year=<year_digits>
  - label: DATE
    normalize: date
    with: {relative_day: 0}
    match: esta (pasada)? <part>|este mediodía|hace (<two_digits>|<numeral>|unos|pocos)? (min|minutos|instantes)
  - label: DATE
    normalize: date
    with: {relative_day: 0, night: true}
    match: "[esta] medianoche"
  - label: DATE
    normalize: date
    with: {relative_day: -1, part: night}
    match: anoche|la pasada noche
  - label: DATE
    normalize: date
    with: {relative_day: -2, part: night}
    match: anteanoche|antenoche

  - mask: true
    priority: 1
    match:
      - santo domingo|por ciento
      - (hospital|avenida|calle|colonia|plaza|escuela|barrio|estadio|parque) <day_number> de <month>

  - label: TIME
    normalize: time
    priority: 1
    match:
      - clock=<clock_digits> <hour_words> <zone_words>?
      - (las|la) [clock=<decimal> !grados <hour_words> <zone_words>?]
      - clock=(<decimal>|<four_digits>|<year_digits>) (horas|hrs)? <zone>
      - <at> las [hour=(<two_digits>|<numeral>) <minutes_from>? (horas (de la <part>)? <zone_words>?|(de la <part>|<meridiem>) <zone_words>?|<zone_words>|!!(de esta <part>))]
      - <at> la [hour=(1|una) <minutes_from>? ((de la <part>|<meridiem>) <zone_words>?|!!(de esta <part>))]
      - <at> las [hour=(<two_digits>|<numeral>) <minutes_from>] (.|,|$|\(|del|de (<relative_day>|este)|en|y|con|cuando)
      - hour=<two_digits> h minute=<two_digits> <hour_words> <zone_words>?
      - minutes_to=<few_minutes> minutos (antes de|para) (las hour=(<two_digits>|<numeral>)|la? <named_hour>) <hour_words> <zone_words>?
      - minute=<few_minutes> minutos después (de|del) (las hour=(<two_digits>|<numeral>)|la? <named_hour>) <hour_words> <zone_words>?
      - (before=antes de la?|al|del|a|esta|(a|de|pasada|hacia|sobre) la) [<named_hour> <zone_words>?]

  - label: LOCATION
    find: places

  # Cues that the place finder reads
  - cue: place_follows
    match:
      - <area_of>
      - (cerca|cercanías|proximidades|costa/s|!(ne|se|no|n|e|s|o|ese|oso|ene) <bearing>|<length_unit> (al? <bearing>)?|inmediaciones) <of_the>
      - "(epicentro|lugar|localización|ubicación|referencia|loc) :"
      - utc <bearing>|epicentro en|(frente|cercano/s|cercana/s|próximo|próxima) a
  - cue: person_follows
    match: >-
      sr .|señor/a|presidente|presidenta|ministro|ministra|gobernador/a|alcalde/sa|director/a|portavoz|vocero|doctor|general
      |dijo|explicó|señaló|declaró|huracán|tifón|papa|colonia|calle|avenida|hospital|falla de
      |agencia (de noticias)? (oficial|estatal|semioficial)?|diario|periódico|cadena|observatorio|barrio|llamad/o/a
  - cue: organisation
    match:
      - (servicio|instituto|centro|agencia|observatorio) <word>{0,3} (geológic/o/a/os|geofísic/o/a|meteorológic/o/a|sismológic/o/a|tecnológico) nacional? (de|del) (los)? (estados unidos|ee .? uu|<word>)
      - tsunami/s del pacífico
      - universidad <word>{0,2} de <name>|radio <name>
  - cue: offset
    normalize: offset
    detail: offset
    scope: [0, 1]
    labels: [LOCATION]
    match: <distance> ((al|hacia el)? <bearing>)? <of_the> (costa/s <of_the>)? (<area_of>|capital <word>? ,?)?

  # A photo's credit. The sentence before it is a caption, whose day is the photo's.
  - cue: credit
    match: &credit ^ \( ~8 (foto/s|getty|<word> \/ <word>) ~8 \) $
  - {cue: organisation, match: *credit}
  - {cue: map, match: ^ ~3 (mapa|ubicación|localización)}  # whose caption does date the event

  - cue: dateline
    scope: [0, 0]
    match:
      - ^ <word>{1,5} (\( (<word>|.|,){1,5} \))? ,? <day_number> de? <month> ,? (\( <word> \)|.)
      - ^ <word>{1,4} (, <word>{1,3})? . -? $
      - <word>{1,3} (\/ <word>){1,4} ~12 $

  # The time of a live blog's entry is not that of the event.
  - cue: time_stamp
    scope: [0, 0]
    match: &stamp
      - ^ [<clock_digits> (h|<meridiem>)?] (-|:|.|\||$)
      - <!(las|la|:|<date_digits>) [<clock_digits> (h|<meridiem>)?] (:|\|) <any>
  - {cue: dateline, scope: [0, 0], match: *stamp}

  # Cues with a scope: the words it reaches before and after, unless a `scope_end` comes first
  - cue: scope_end
    match: pero|;|mientras|aunque|sin embargo
  - cue: negated
    scope: [0, 6]
    match: no !menos|ni|ningún|ninguna|sin !(hogar|techo|vida|casa|vivienda|embargo|luz|electricidad|energía|agua)
  - cue: feared
    scope: [0, 12]
    match: teme/n|temor/es|podría/n|puede/n|pueda/n|posible/s|eventual/es|en caso de|si se|si hay|hipotétic/o/a|dejaría/n|causaría/n|provocaría/n|mataría/n|prevé
  - cue: revised
    scope: [2, 12]
    match: >-
      inicial/es/mente|en (un)? principio|primer momento|preliminar/es/mente|previamente|anteriormente|originalmente
      |(balance|informe|reporte|cifra) (anterior|previo)|primeras informaciones
  - cue: revised
    scope: [0, 1]
    match: (pasó|subió|aumentó|elevó|rebajó|ajustó|corrigió) de
  - cue: updated
    scope: [1, 10]
    match: >-
      asciende/n|ascendió|eleva/n|elevó|sube/n|subió|suman|aumenta/n|aumentó|ya|ajust*|rebaj*|corrig*|revis*|finalmente
      |(nuevo|último) (balance|recuento|informe|reporte)|en total|hasta (ahora|el momento)
  - cue: past
    scope: [6, 20]
    match: año pasado|pasado año|mes pasado|anterior|recuerd*|record/ó/ar|entonces|siglo|historia|último (gran|terremoto|sismo|seísmo)
  - cue: recalled
    scope: [0, 14]
    labels: [DAMAGES, PEOPLE, MONEY]
    match: desde <year_digits> ,? cuando
  - cue: long_ago
    scope: [8, 20]
    match:
      - hace <bound>? (<amount>|varios|unos)? (año/s|mes/es|década/s)
      - (<amount>|varios) (año/s|mes/es) (después|del|de la|más tarde|antes)
      - hace (tres|cuatro|cinco|seis|varias) semanas|centenario|(año|mes) pasado|pasado (año|mes)
  - cue: days_later
    scope: [0, 20]
    match: (<amount>|varios) (días|semana/s) (después|más tarde)
  - cue: days_earlier
    scope: [14, 4]
    match: (días|semana/s) antes|hace <amount> (días|semana/s)|semana pasada|pasada semana
  - cue: hours_later
    scope: [6, 15]
    match: (minuto/s|hora/s) (después|más tarde)|seguid/o/a/os/as|posterior/es/mente|luego
  - cue: pluperfect
    scope: [6, 12]
    match: había/n
  - cue: perfect
    match: ha|han
  - cue: future
    scope: [5, 8]
    match: será/n|habrá|tendrá/n|va a|van a|previsto
  - cue: habitual
    match: frecuente/s/mente|frecuencia|habitual/es|suele/n|cada año|al año|anualmente|propens/o/a|se asienta|se encuentra (en|sobre)
  - cue: comparison
    scope: [0, 10]
    match: peor/es|más (fuerte/s|grave/s|potente/s|intenso/s|mortífero/s|devastador/es)|mayor/es|similar/es
  - cue: since
    scope: [0, 4]
    match: desde
  - cue: on_air
    scope: [2, 8]
    match: corresponsal|portavoz|embajada|enviado especial
  - cue: as_of
    scope: [0, 5]
    match: hasta (el|este|la)|al cierre
  - cue: after
    scope: [0, 5]
    match: tras|después (de|del)|luego (de|del)|a raíz
  - cue: share
    scope: [2, 8]
    match: entre (ellos|ellas|los|las)|de (ellos|ellas|los cuales|las cuales)|incluid/os/as|(sólo|solamente) en
  - cue: speech
    scope: [2, 4]
    match: dijo|dijeron|informó|informaron|indicó|indicaron|señaló|anunció|declaró|explicó|reportó|precisó|confirmó|afirmó
  - cue: according
    scope: [0, 8]
    match: según|de acuerdo (con|a|al)|con sede
  - cue: quotation
    match: '"|«|»|“|”'
  - cue: new
    scope: [0, 2]
    match: nuevo/s|nueva/s !(zelanda|guinea|york|delhi)|otro/s|otra/s|segundo|segunda|tercer/a/o
  - cue: indefinite
    scope: [0, 3]
    match: un|una
  - cue: notice
    scope: [10, 25]
    match: lee también|leer más|te puede interesar|foto|suscríbete
