# English numbers, dates, times, places and general cues, which every scenario builds on.
# docs/patterns.md explains the syntax. Case, accents and hyphens do not count.
words:
  # Sentences
  opener: the|a|an|it|there|this|that|they|he|she|we|but|no|at|in|officials|authorities|several|some|many
  abbreviation: >-
    mr|mrs|ms|dr|prof|st|mt|ft|gov|sen|rep|gen|col|lt|sgt|capt|maj|jr|sr|inc|corp|co|ltd|vs|no|jan|feb|aug
    |sept|sep|oct|nov|dec|calif|okla|ariz|colo|fla|nev|ore|wash|tenn|va|ky|ill|mass|pa|md|ga|la|mo|mont|mag|lat|lon

  # Numbers
  of: of
  digit: 0|1|2|3|4|5|6|7|8|9
  figure: <two_digits>|<long_digits>|<four_digits>|<year_digits>|<decimal>
  numeral:
    {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
     eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17,
     eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60,
     seventy: 70, eighty: 80, ninety: 90, hundred: 100, thousand: 1000, lakh: 100000,
     million|mln: 1000000}
  amount: >-
    number=(<figure> (thousand|lakh|million|mln)? | a? <numeral> (<numeral>|(hundred|thousand) and <numeral>){0,5})
  round: {half a dozen: 6, dozen: 12, half a million: 500000, half a billion: 500000000}
  vague:
    hundreds of thousands: 100000
    tens of thousands: 10000
    millions: 1000000
    thousands|(several|a few) thousand: 1000
    hundreds|(several|a few) hundred: 100
    dozens|scores|tens|(several|a few) dozen: 10
    several|many|numerous|multiple|a few|countless|a handful|(a|an unknown|an unspecified|a large|large) number/s: null
  bound:
    at least|more than|over|no (fewer|less) than|upward/s of|above|past|beyond|in excess of|well over: at_least
    about|around|some|nearly|almost|roughly|approximately|close to|an estimated|as many as|up to: about
  low_end: low=(<two_digits>|<long_digits>|<numeral>)
  not_before_a_range: from|by|magnitude|january|february|march|april|may|june|july|august|september|october|november|december
  range: between low=(<figure>|<numeral>{1,2}) and|<!<not_before_a_range> (<low_end> (to|or|-)|joined=(low=(<two_digits>|<long_digits>)) !!<figure>)
  count: <bound>? (<vague> of?|(a|times=<numeral>)? <round>|<range>? <amount> !<unit> !dozen)
  length_unit: {km|kms|kilometer/s|kilometre/s: 1, mile/s|mi: 1.609}
  unit: >-
    year/s|month/s|week/s|day/s|hour/s|minute/s|second/s|km|kms|kilometer/s|kilometre/s|mile/s|mi|meter/s
    |metre/s|m|cm|centimeter/s|centimetre/s|feet|foot|ft|inch/es|%|percent|per cent|pct|dollars|dlrs|billion
    |bn|story|storey|floor/s|times|tonne/s|ton/s|acre/s|am|pm|a . m|p . m|gmt|utc

  # Dates and times
  weekday: {monday: 1, tuesday: 2, wednesday: 3, thursday: 4, friday: 5, saturday: 6, sunday: 7}
  month:
    january|jan .?: 1
    february|feb .?: 2
    march|mar .: 3
    april|apr .?: 4
    may: 5
    june|jun .?: 6
    july|jul .?: 7
    august|aug .?: 8
    september|sept .?|sep .?: 9
    october|oct .?: 10
    november|nov .?: 11
    december|dec .?: 12
  day_number: day=<two_digits> (st|nd|rd|th)?
  which_year: (,? year=<year_digits>|,? of? last_year=(last year))
  calendar_day: (<weekday> ,?)? (<month> the? <day_number> !<unit>|<day_number> of? !(may (be|have|still|not|also)) <month>) <which_year>?
  direction: {last|past: -1, next: 1}
  part:
    morning|dawn: am
    afternoon|evening: pm
    night: night
  relative_day: {today: 0, yesterday: -1, tomorrow: 1, the day before yesterday: -2}
  meridiem:
    am|a . m .?|in the morning: am
    pm|p . m .?|in the (afternoon|evening): pm
    at night: night
  zone:
    local time?|lt: local
    gmt|utc|universal time: UTC
    et|eastern (standard|daylight)? time: ET
    pt|pacific (standard|daylight)? time: PT
    ct|central (standard|daylight)? time: CT
    uk time|london time: Europe/London
    beijing time: Asia/Shanghai
    moscow time: Europe/Moscow
    ist: IST
    nzst|nzdt: Pacific/Auckland
    wib: Asia/Jakarta
    pht: Asia/Manila
    pkt: Asia/Karachi
    npt: Asia/Kathmandu
    aest|aedt: Australia/Sydney
    est: EST
    edt: EDT
    cst: CST
    cdt: CDT
    mst: MST
    mdt: MDT
    pst: PST
    pdt: PDT
    akst: AKST
    akdt: AKDT
    hst: HST
    bst: BST
    cet: CET
    cest: CEST
    jst: JST
  from_utc: (\+|-)? utc_offset=<two_digits> !<word>|\+ utc_offset=<clock_digits>
  zone_words: (,? <zone> <from_utc>?|\( <zone> <from_utc>? \))
  named_hour: {noon|midday: 12, midnight: 0}
  named_minute: {half past: 30, quarter (past|after): 15, quarter (to|before): -15}
  few_minutes: <two_digits>|<numeral>{1,2}
  minutes_from: >-
    <named_minute>|minute=<few_minutes> (minutes? past|minute/s after)|minutes_to=<few_minutes> minute/s (to|before)
  spoken_hour: hour=(<two_digits>|<numeral>) (o ' clock)?|<named_hour>
  clock_figures: <clock_digits>|<decimal>|<four_digits>|<year_digits>
  at: at|around|about|before|after|past|near

  # Places
  name_link: e|ye|of|'s|de|del|la|las|los|el|al|and|the|di|da|du|d'|l'|upon|sur|.|'
  place_noun: island/s|isle|sea|gulf|ocean|lake|mount|valley|bay|strait|peninsula|cape|mountains|coast|channel|area
  naming_noun: gulf|lake|mount|sea|bay|strait|cape
  locative: in|inside|near|at|from
  name_joint: de|del|di|al|el|au|'
  article: the|la|el|los|las
  place_preposition: in|inside|of|near|off|from|to|at|across|between|and|hit|hits|struck|shook|shakes|strikes|rocks|rocked|rattles|rattled|jolts|jolted|devastates|'s
  area_noun: >-
    city|cities|town/s|village/s|township|province/s|region/s|district/s|prefecture/s|department|county|state/s
    |island/s|archipelago|port|municipality|regency|resort|valley|peninsula|suburb|community|capital
  town_noun: city|town|village|port
  side:
    {northern: 0, northeast/ern|north eastern: 45, eastern: 90, southeast/ern|south eastern: 135,
     southern: 180, southwest/ern|south western: 225, western: 270, northwest/ern|north western: 315}
  compass: north|south|east|west|northern|southern|eastern|western|central|northeast/ern|northwest/ern|southeast/ern|southwest/ern|sw|se|nw|ne|downtown|greater
  not_a_name: >-
    <opener>|<compass>|<area_noun>|of|on|to|and|or|for|with|by|as|from|near|off|inside|outside|across|after|i|is|are|was|his|her|its
    |monday|tuesday|wednesday|thursday|friday|saturday|sunday|january|february|march|april|may|june|july|august
    |september|october|november|december|richter|xinhua|cnn|reuters|afp|ap|twitter|facebook|police|one|two|three|earth|god
  nationality_prefix: new|south|north|sri|costa|puerto
  bearing:
    north (northeast|north east)|nne: 22.5
    east (northeast|north east)|ene: 67.5
    east (southeast|south east)|ese: 112.5
    south (southeast|south east)|sse: 157.5
    south (southwest|south west)|ssw: 202.5
    west (southwest|south west)|wsw: 247.5
    west (northwest|north west)|wnw: 292.5
    north (northwest|north west)|nnw: 337.5
    northeast|north east|ne: 45
    southeast|south east|se: 135
    southwest|south west|sw: 225
    northwest|north west|nw: 315
    north|n: 0
    east|e: 90
    south|s: 180
    west|w: 270
  distance: <amount> <length_unit>
  converted: (\( <word>{0,2} <figure> <word> \)|, or <word>? <figure> <word> ,)

rules:
  - label: DATE
    normalize: date
    match:
      - <direction>? <calendar_day> <part>?
      - (<relative_day> ,)? <direction>? <weekday> <part>?
      - <relative_day> <part>?
      - <month> of? <which_year>
      - (in|since|early|late|mid|of) [<month>] !<two_digits>
      - <direction> <month>
      - (in|since|of|from|a|an|the|and|'s|its|early|late|massive|devastating|deadly|great|year|famous|catastrophic|\(|^) [year=<year_digits>] !<unit> !<zone> !people !hrs !s
      - days_ago=(<numeral>|<two_digits>) days ago
      - hours_ago=(24|48|72) hours ago
  - label: DATE
    normalize: date
    with: {month_first: true}
    match: figures=<date_digits>
  - label: DATE
    normalize: date
    with: {relative_day: 0}
    match: this <part>|(<two_digits>|<numeral>|a few) (min|mins|minutes) ago|moments ago
  - label: DATE
    normalize: date
    with: {relative_day: 0, part: pm}
    match: tonight
  - label: DATE
    normalize: date
    with: {relative_day: -1, part: night}
    match: last night

  - label: TIME
    normalize: time
    priority: 1
    match:
      - clock=(<clock_digits>|<decimal>) <meridiem> <zone_words>?
      - hour=(<two_digits>|<numeral>) (o ' clock)? <meridiem> <zone_words>?
      - <minutes_from> <spoken_hour> !<unit> <zone_words>?
      - <minutes_from> <spoken_hour> <meridiem> <zone_words>?
      - at [minutes_to=(five|ten|twenty|twenty five) to <spoken_hour> (<meridiem>|!<unit> !<word>|!!(on|<weekday>|<relative_day>)) <zone_words>?]
      - hour=<numeral> minute=(!(hundred|thousand) <numeral>{1,2}) <meridiem> <zone_words>?
      - <at> [hour=(<two_digits>|<numeral>) o ' clock <zone_words>?]
      - clock=<clock_figures> (hrs|hours)? <zone_words>
      - (<at>|since|until|approximately|on|<weekday>|<date_digits>|<year_digits>|time :?|\(|,|-) [clock=<clock_digits>]
      - (at|around|about) [clock=<four_digits> (hrs|hours)?] (.|,|on|<weekday>|<relative_day>|\(|$)
      - (before=before|<at>) [<named_hour> <zone_words>?]
      - "[<named_hour> <zone_words>?] on? (<weekday>|local)"
  - label: TIME
    normalize: time
    priority: 1
    with: {zone: UTC}
    match: <date_digits> t [clock=<clock_digits> z]

  - label: LOCATION
    find: places

  # Cues that the place finder reads
  - cue: place_follows
    match:
      - (<area_noun>|<bearing>|coast|outskirts) of
      - "(location|region|place|epicenter|epicentre) :"
      - near|outside|(centered|centred|epicenter|epicentre) (was|is)? (in|at|on|off)|<length_unit> \)? (from|off)
  - cue: place_precedes
    match: (province|district|prefecture|county|township|regency|island/s|village|town|region|valley|peninsula) !of
  - cue: person_follows
    match: >-
      (mr|mrs|ms|dr|prof|gov|sen|rep|gen|col|lt|sgt|capt) .?|president|minister|governor|mayor|chief|director
      |spokesman|spokeswoman|spokesperson|seismologist|geophysicist|professor|resident|hurricane|typhoon|cyclone|pope|uss
      |named|news agency|newspaper
  - cue: person_precedes
    match: news? agency|news|newspaper|daily|television|tv|radio|observatory|university|administration|foundation
  - cue: organisation
    match:
      - (u . s .?|us|united states|<name>) (geological|meteorological) (survey|agency|service|department|administration)
      - (<name>|new york|los angeles) (times|post|herald|news|tribune|chronicle|daily|airlines|airways|institute|electric|radio)
      - coast guard|pacific tsunami|pacific (standard|daylight)? time
      - (usa|india) today|university of <name>|<name> state? university
  - cue: offset
    normalize: offset
    detail: offset
    scope: [0, 1]
    labels: [LOCATION]
    match: >-
      <distance> <converted>? (offshore|away)? ((to the)? <bearing> of|from|off|outside of?) (the coast of)?
      (the? <word>{0,3} <area_noun> (of|,)?)?

  # A photo's credit. The sentence before it is a caption, whose day is the photo's.
  - cue: credit
    match: &credit ^ \( ~8 (photo/s|getty|<word> \/ <word>) ~8 \) $
  - {cue: organisation, match: *credit}
  - {cue: map, match: ^ ~3 (map|location of)}  # whose caption does date the event

  - cue: dateline
    scope: [0, 0]
    match:
      - ^ <word>{1,4} (, <word>{1,3})? , <month> <day_number> (\( <word>{1,2} \)|- reuter/s)? (-|$)
      - ^ (<word>|.){1,5} (, (<word>|.){1,4})? \( (cnn|reuters|ap|afp|upi|xinhua|ani|pti|ians) \)
      - ^ <word>{1,3} (, <word>{1,2})? (- -?|:) <opener>
      - ^ <word>{1,3} (, <word>{1,2})? $
      - (published|updated|posted) (on|:)? (<clock_digits> <meridiem>? <zone>? ,?)? <calendar_day> (,|at)? (<clock_digits> <meridiem>? <zone>?)?

  # The time of a live blog's entry is not that of the event.
  - cue: time_stamp
    scope: [0, 0]
    match: &stamp
      - ^ [<clock_digits> <meridiem>? <zone>?] (-|:|\||$)
      - <!(at|around|about|:|<date_digits>) [<clock_digits> <meridiem>? <zone>?] (:|\|) <word>
  - {cue: dateline, scope: [0, 0], match: *stamp}

  # Cues with a scope: the words it reaches before and after, unless a `scope_end` comes first
  - cue: scope_end
    match: but|;|while|whereas|although|though|however
  - cue: negated
    scope: [0, 6]
    match: no !fewer|not|'t|nor|never|neither|without !(power|electricity|water|shelter|homes)
  - cue: feared
    scope: [1, 12]
    match: fear/s/ed|could|might|may !<two_digits>|would|likely|possible|potential|expected|if|predict*|warn/s/ed that
  - cue: revised
    scope: [2, 12]
    match: initial/ly|originally|at first|first (reported|put|estimated|measured)|previously|earlier|(up|down) from
  - cue: revised
    scope: [0, 2]
    match: (revised|downgraded|upgraded|lowered|raised|rose|risen|climbed) (it|down|up|downward)? from
  - cue: revised
    scope: [0, 1]
    match: to <figure> from
  - cue: updated
    scope: [1, 10]
    match: >-
      now|rose|risen|rises|climb/s/ed|jump/s/ed|soar/s/ed|revis*|downgrad*|upgrad*|later|latest|total|in all|so far
      |stands|reached|reaches|tops|topped|passed|passes|surpass*|bringing|raising|confirmed
  - cue: past
    scope: [6, 20]
    match: last (year|month|major|big|time|large)|previous|memories|recall/s/ed|back in
  - cue: recalled
    scope: [0, 14]
    labels: [DAMAGES, PEOPLE, MONEY]
    match: since <year_digits> ,? when
  - cue: long_ago
    scope: [8, 20]
    match:
      - (<amount>|a|few|several)? (year/s|month/s|decade/s) (ago|after|later|earlier|on|since)
      - (three|four|five|six|seven|eight|ten|several) weeks (ago|after|later|on|since)
      - last (year|month|spring|summer|autumn|fall|winter)|earlier this year|centenary|centennial|last <month> !<two_digits>
  - cue: days_later
    scope: [0, 20]
    match: (<amount>|a|few|several)? (days|week/s) (after|later|since)
  - cue: days_earlier
    scope: [14, 4]
    match: (days|week/s) (ago|earlier)|last week|earlier this (week|month)
  - cue: hours_later
    scope: [6, 15]
    match: (minute/s|hour/s) (later|after)|followed|then|a day after
  - cue: pluperfect
    scope: [6, 12]
    match: had
  - cue: perfect
    match: has|have
  - cue: future
    scope: [5, 8]
    match: will|'ll|plans|due to be|is to|scheduled
  - cue: habitual
    match: >-
      frequent/ly|often|regularly|common|prone|rare/ly|(every|each|per) year|usually|typically|generally|lies|sits
      |straddles|capable|considered
  - cue: comparison
    scope: [0, 10]
    match: history|century|decades|worst|strongest|largest|biggest|deadliest|most powerful|record|compared|comparison|similar
  - cue: since
    scope: [0, 4]
    match: since
  - cue: on_air
    scope: [2, 8]
    match: reports from|reporting from|correspondent|spokesman|spokeswoman|embassy
  - cue: as_of
    scope: [0, 5]
    match: as of|by|until
  - cue: after
    scope: [0, 6]
    match: after|following|in the wake|aftermath|follows
  - cue: share
    scope: [3, 8]
    match: including|among|of (them|those|whom|these|the dead)|alone
  - cue: speech
    scope: [2, 4]
    match: said|says|told|reported|announced|added|tweeted|wrote
  - cue: according
    scope: [0, 8]
    match: according to|based in|headquartered
  - cue: quotation
    match: '"|“|”|i|we'
  - cue: new
    scope: [0, 3]
    match: new !(zealand|guinea|york|delhi|mexico|jersey|caledonia)|another|fresh|second|third|separate
  - cue: indefinite
    scope: [0, 4]
    match: a|an
  - cue: notice
    scope: [10, 25]
    match: read more|related|watch|click|subscribe|contributed to this|reporting by|editing by|copyright|ireport|newsletter|getty
