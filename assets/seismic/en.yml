# Earthquakes in English, on top of ../languages/en.yml. docs/patterns.md explains the syntax.
include: [casualties, impact]

words:
  quake: earthquake/s|quake/s|megaquake/s|seaquake/s|temblor/s|tremblor/s|earth tremor|earth tremors|seismic (event/s|shock/s|swarm)|main shock|mainshock
  not_a_name: earthquake/s|quake/s|tsunami|magnitude|death|toll|strong|powerful|major|hits|kills|strikes|depth|mag|lat|long|lon|latitude|longitude|location|utc|eq|breaking|update|live

  not_a_toll: magnitude|<quake>|aftershock/s|on the richter

  other_killer: >-
    (cold|heat) (wave|snap|spell)|heatwave|blizzard/s|flood/s/ing|rains|hurricane|typhoon|cyclone|storm/s|tornado/es|wildfire/s
    |(cholera|covid) (outbreak|epidemic)?|war|airstrike/s|shooting|police shot and

  # Measures
  scale: {richter: Richter, moment magnitude|mw|mww: Mw, ml: ML, mb: mb, md: Md}
  magnitude_mark: m|mw|mww|ml|mb|md|mag .?|magnitude
  on_scale: (points|degrees|magnitude)? (on the)? (open ended)? <scale> scale?
  strength: number=(<decimal>|<two_digits>|!one <numeral>)
  magnitude_link: of|at|as|to|was|is|about|around|approximately|estimated|put|measured|measuring|:|\=|\(|-|over|above|between|revised|an
  intensity_scale: {mercalli|modified mercalli|mmi: Mercalli, msk: MSK, ems: EMS, shindo|japanese|japan's: shindo}
  grade: (upper|lower)? ((ii|iii|iv|v|vi|vii|viii|ix|x|xi|xii){1,2}|<two_digits>|<numeral>)
  time_unit: {second/s|secs: 1, minute/s: 60}
  north_south: {north|n: 1, south|s: -1}
  east_west: {east|e: 1, west|w: -1}
  degrees: °|degree/s

  # Alerts
  alert: warning/s|alert/s|watch/es|advisory|advisories|threat/s|risk|danger|potential
  wave: tsunami/s|tidal wave/s
  lifted: lifted|lift/s|cancel/ed/led/s|withdrawn|withdrew|called off|expired|rescinded|passed|dropped|ended|(was|is) over|stood down

rules:
  - {label: EVENT_TYPE, match: <quake>, kind: quake, with: {value: earthquake}, priority: 2}
  - {label: EVENT_TYPE, match: tremor/s, kind: tremor, with: {value: earthquake}, priority: 2}
  - label: EVENT_TYPE
    match:
      - (<decimal> magnitude?|strong|strongest|largest|latest|second|sharp) [shock|jolt]
      - the [shock|jolt] (, measuring|was (felt|recorded|centered|centred)|struck)
    kind: tremor
    with: {value: earthquake}
    priority: 2
  - {label: EVENT_TYPE, match: aftershock/s|foreshock/s, kind: aftershock, with: {value: aftershock}, priority: 2}
  - {label: EVENT_TYPE, match: <wave>, kind: tsunami, with: {value: tsunami}, priority: 2}
  # An agency's headline has no word for the quake: "M 6.4 - 15 km S of Hualien".
  - label: EVENT_TYPE
    match:
      - ^ [<magnitude_mark>] :? <decimal> (-|,|<figure>|<name>|near|off|<compass>)
      - ^ [eq] (of|:)? <magnitude_mark>
    kind: [quake, bulletin]
    with: {value: earthquake}
    priority: 2
    fallback: true
  - mask: true
    priority: 3
    match:
      - tsunami warning (center|centre)
      - earthquake (information|networks|monitoring|research)? (center|centre|administration|institute|bureau|commission)

  - mask: true  # a magnitude that the text denies
    priority: 1
    match: (not|'t) (a|an|of)? [magnitude <digit>|magnitude? <decimal> magnitude?] ~4 but
  - label: MAGNITUDE
    normalize: number
    with: {least: 0.5, most: 10}
    match:
      - (preliminary|moment)? (magnitude/s|mag) <magnitude_link>{0,4} <strength> (m !(of|high)|!<unit> !<person> <on_scale>?)
      - <quake> of [number=<decimal> m]
      - <strength> -? (magnitude|mag) <on_scale>?
      - <strength> <on_scale>
      - (measur*|register/ed/ing|reading of) (an estimated|about|around|a|at)? [<strength>] !<unit> !on !<person>
      - (<scale>|m|mag .?) (:|\=)? number=<decimal> !<unit>
      - "[m number=<digit>] (<quake>|aftershock/s)"
      - ^ <magnitude_mark> :? [number=<decimal>]
      - "[number=<decimal> m?] (<quake>|aftershock|tremor|shaker|jolt)"
  - label: MAGNITUDE
    normalize: number
    with: {least: 1, most: 9.9}
    kind: bare
    priority: -1
    match: "[number=<decimal>] !<unit> !million !mln !lakh !<degrees>"

  - label: DEPTH
    normalize: number
    with: {most: 800, places: 1}
    match:
      - (depth/s|dep) (<magnitude_link>|just|only|some|roughly|nearly|less than|more than|,|a){0,5} (<figure> (to|and))? <distance>
      - depth/s of (<word>){1,6} \( [<distance>] \)
      - depth/s of <word>{1,4} (was|at) <word>{0,3} [<distance>]
      - <distance> <converted>? (deep|underground|in? depth !(of|:)|down|(below|beneath|under) (the|ground|sea|earth))
      - (hypocenter|hypocentre|focus) <word>{0,4} [<distance>] !<bearing>
      - (shallow|deep) (,|at|-|\(){0,2} (just|only|about)? <distance>

  - label: GEO_COORD
    normalize: coordinates
    priority: 2
    match:
      - >-
        lat=<figure> <degrees>? (lat_minutes=<two_digits> (minutes|'|′))? <north_south> latitude? (and|,|;|\/){0,2}
        lon=<figure> <degrees>? (lon_minutes=<two_digits> (minutes|'|′))? <east_west> longitude?
      - >-
        (latitude|lat) (of|:|\=|.)? lat_minus=-? lat=<figure> <degrees>? <north_south>? (and|,|;|&)? a? (longitude|long|lon) (of|:|\=|.)?
        lon_minus=-? lon=<figure> <degrees>? <east_west>?

  - label: PEOPLE
    slot: rescued
    normalize: count
    match:
      - <who> <were>{0,5} (rescued|saved) !(<person>|<count>|a|an|the|him|her|them)
      - "!(<count> (dead|bodies|corpses)) <who> <were>{0,5} ((pulled|brought|dug) (out)? alive|pulled (alive)? from)"
      - (rescued|saved|freed|pulled|dug out) !(<count> (dead|bodies|corpses)) <who>
      - found <count> (survivors|<people> alive)
  - label: PEOPLE
    slot: affected
    normalize: count
    match:
      - <who> <were>{0,4} affected
      - affect/ed/ing/s <count> <people>
  - label: DURATION
    normalize: number
    with: {most: 600}
    match: (last/ed/ing|(shook|swayed|swaying|shaking|shake|sway|felt|went on|gone on|rolled|continued|rattled) <word>{0,3} for) (for|about|around|some|nearly|almost|only|just|at least|more than|up to|approximately|roughly|a good|<two_digits> to){0,3} [<amount> <time_unit>]
  - {label: DURATION, normalize: number, with: {number: 1}, match: "(last/ed/ing|(shook|swayed|swaying|shaking) <word>{0,3} for) <bound>? [a <time_unit>]"}
  - {label: DURATION, normalize: number, with: {most: 600}, match: "[<amount> <time_unit>] of shaking"}
  - label: INTENSITY
    priority: 1
    match:
      - (intensity of?|grade|level|force)? value=((<grade>|<decimal>) ((to|and) <grade>)?) (points|degrees)? on the? (<two_digits> (point|degree))? international? <intensity_scale> <word>{0,2} scale
      - intensity (of|at|was|level)? value=(iii|iv|v|vi|vii|viii|ix|x|xi){1,2}
  - label: ALERT
    with: {value: lifted}
    priority: 2
    match:
      - <wave> [<alert>] ~18 <lifted>
      - <lifted> <word>{0,4} [warning/s|alert/s|watch|advisory]
      - "[warning/s|alert/s|advisory] <were>{1,3} later? <lifted>"
  - label: ALERT
    with: {value: none}
    priority: 1
    match:
      - (no|not|'t|without) <word>{0,5} <wave> [<alert>]
      - (no|not|'t|ruled out) <word>{0,3} [<alert>] (of|for|to) <word>{0,3} <wave>
      - "[ruled out] a <word>? <wave>"
      - no [<alert>] of a <word>? wave
      - (no <word>? <wave> <were>{0,2}|<wave> <were> not) [expected|forecast]
  - label: ALERT
    with: {value: issued}
    match: <wave> [warning/s|alert/s|watch/es|advisory|advisories]

  - cue: agency
    scope: [25, 25]
    crosses: true
    labels: [MAGNITUDE]
    detail: agency
    match:
      - usgs|emsc|gdacs|ptwc|cwa|cwb|kandilli|imd|pmd|ingv|jma|afad|bmkg|geonet|gfz|phivolcs|cenc|ncs|caltech|geoscience australia
      - >-
        (u . s .?|us|united states|european mediterranean|national|british|japan|china)?
        (geological|meteorological|seismological|geophysics|geophysical|seismology)
        (survey|agency|service|centre|center|institute|department|observatory)
      - national (center|centre) for seismology
  - cue: bulletin
    match: (magnitude|mag|depth|lat|latitude|location|region|time) (:|\=)|<date_digits> t? <clock_digits>
  - cue: struck
    scope: [5, 10]
    match: struck|strike/s|hit/s|shook|shake/s/n|rock/s/ed|jolt/s/ed|rattle/s/d|occurred|happened|recorded|detected|devastated
  - cue: epicentre
    scope: [0, 25]
    labels: [LOCATION]
    detail: _near_epicentre
    with: {value: true}
    match: epicenter/s/ed|epicentre/s|hypocenter|centered|centred|located|originated|off the coast|offshore
  - cue: reached
    scope: [0, 2]
    labels: [LOCATION]
    match: (<wave> <alert>|<alert> of a? <wave>) <were>{0,2} issued? (to|for|in)
  - cue: felt
    scope: [2, 25]
    match: felt|as far (away|as)|swayed
  - cue: rescue
    match: rescue/r/rs/d|survivor/s|rubble|search/ing|evacuat*|emergency
  - cue: panic
    match: panic*|woke|awoke|woken|residents|fled|witness/es|scared
  - cue: aid
    scope: [8, 12]
    match: aid|sent|send/ing|condolences|donat*|humanitarian|pledged|assistance|relief|charity
  - cue: geology
    match: plate/s|fault/s|tectonic|ring of fire|seismically|seismic (activity|zone/s)|subduction
  - cue: volcano
    match: volcano/es|erupt*|lava|volcanic
  - cue: other_disaster
    match: >-
      explosion/s|blast/s|wildfire/s|flood/s/ing|hurricane|typhoon|cyclone|storm/s|tornado/es|cholera|coronavirus|covid
      |crash|bomb*|war|attack/s|shooting
  - cue: figurative
    scope: [3, 3]
    match: >-
      political|politics|election/s|party|vote/rs|economic|financial|market/s|stock/s|shares|game|match|season|league|team's
      |coach|goal/s|beat/ing|starter/s|striker|midfielder|defender|playoff/s|mls|halftime|<digit> <digit> (win|victory|draw|loss)|scandal|like (a|an)|campaign|company|profit/s|prices
  - cue: commemoration
    match: anniversary|commemorat*|memorial|ceremony|remember/s/ed|tribute|silence
  - cue: rebuilding
    match: rebuil*|reconstruct*|recovering|trial|court|nuclear|reactor/s|radiation|insur*|adopt*
  - cue: drill
    match: drill/s|mock|hypothetical|fictional|imaginary|rehears*|exercise|simulat*|scenario|preparedness|retrofit*|building codes
  - cue: study
    match: study|studies|research/ers|scientist/s|journal|forecast/s|probability|fracking
  - cue: culture
    match: film/s|movie/s|novel|book|album|concert|documentary|actor|actress|singer

  # What kind of story it is
  - cue: breaking
    match: breaking|just in|urgent|flash|moments ago|developing story|no immediate|not immediately|preliminary|did you feel
  - cue: known_quake
    scope: [1, 2]
    match:
      - (after|following|since|from|in|by|of|over) (the|last <word> 's|<weekday> 's|this <word> 's|<name>) (<word>|<decimal>){0,3} <quake>
      - (post <quake>|<quake> (hit|stricken|ravaged|devastated|affected|victim/s|survivor/s|zone|relief|aid|recovery|response|appeal|damaged))
  - cue: day_of_a_quake
    scope: [0, 0]
    labels: [DATE]
    match:
      - "[<weekday>|<relative_day>|<calendar_day>] 's (<word>|<decimal>){0,3} <quake>"
      - (the|'s) [<calendar_day>] (<word>|<decimal>){0,2} <quake>
      - (<quake>|and <wave>) (of|(that|which)? (struck|hit|shook) (!<weekday> <word>){0,4} on?) last? [<weekday>|<calendar_day>]
  - cue: day_of_an_update
    scope: [0, 16]
    labels: [DATE]
    match: situation report|flash update|sitrep
  - cue: search
    match: >-
      pulled (alive|from|out)|found alive|sniffer dogs|search and rescue|rescue (team/s|effort/s|worker/s|operation/s)|signs of life
      |hope/s (fade/s/d|fading|of finding)|miracle|miraculous/ly|recover/ed/ing bodies|dig/ging|race against time
  - cue: donation
    match: donat*|fundrais*|telethon|charity|charities|volunteer/s|how to help|benefit concert|appeal|pledg*|supplies|blankets|convoy/s|airlift*
  - cue: funeral
    match: funeral/s|burial/s|mourn*|coffin/s|vigil/s|mass grave/s|cremat*|half (mast|staff)|laid to rest|morgue/s|grief|grieving
  - cue: solidarity
    match: solidarity|condolence/s|sympathy|sympathies|prayers|pray/s/ed|saddened|stand/s with|our thoughts|heartfelt|offer/s/ed (help|assistance|support)
  - cue: nationals
    scope: [6, 10]
    match: >-
      nationals|citizens|expat/s|expatriate/s|diaspora|foreigners|repatriat*|consulate|consular|embassy|foreign (office|ministry|affairs)
      |state department|britons|americans|australians|canadians|relatives (in|back)|loved ones
  - cue: of_nationals  # a count that is one country's share
    scope: [0, 0]
    labels: [DAMAGES]
    match: <count> (of its|<word>)? (nationals|citizens|foreigners|expats|expatriates|britons|americans|australians|canadians)
  - cue: response
    match: >-
      visit/s/ed/ing|tour/s/ed|state of (emergency|calamity|disaster)|decree|parliament|critici*|anger|looting|curfew|arrest/s/ed|contractors
      |reopen*|resume/s/d|tents|shelters|disease/s|compensation
  - cue: explainer
    match: what (to|we) (know|do)|how to|here's (what|how|why)|^ (why|how|what)|explained|explainer|in pictures|timeline|fact check|\?
  - cue: forecast
    scope: [8, 16]
    match: >-
      (could|would|might) (kill|cause|strike|hit|destroy|leave|trigger|die|reach)|worst case|(chance|probability|likelihood) of|overdue|big one
      |(next|within) <amount> years|projected|projection/s|predict*|forecast/s|model/s (estimate/s/d|suggest/s)|pager
  - cue: false_alarm
    scope: [15, 20]
    match: >-
      false (alarm|alert|report|warning)|hoax|fake|rumor/s|rumour/s|erroneous/ly|mistaken/ly|(by|in) (mistake|error)|glitch|test (alert|message)
      |deleted|retract*|no <quake> (had|has|actually)? (occurred|happened|struck)|(was|been) no <quake>|never happened|did (not|n 't) (happen|occur)

  # Whose toll it is
  - cue: sequence
    scope: [8, 14]
    labels: [DAMAGES, PEOPLE]
    match: >-
      (both|two|twin|three|the|series of|string of) (earthquakes|quakes|tremors|temblors)|combined|and its aftershocks|since the first
  - cue: recalled
    scope: [0, 8]
    labels: [DAMAGES, PEOPLE, MONEY]
    match: (earlier|previous|prior) <word>? <quake> ,? (that|which)
  - cue: main_shock
    scope: [6, 20]
    match: >-
      main (shock|quake|earthquake)|mainshock|(first|initial|original|earlier|previous|larger|bigger) (<quake>|one)
      |last (week|month) 's (<word>|<decimal>){0,3} <quake>
  - cue: blamed_on_other
    scope: [0, 3]
    labels: [DAMAGES]
    match:
      - <other_killer> (that|which)? <were>{0,3} (kill/s/ed|claim/s/ed|leave/s|left|injure/s/d|displace/s/d)
      - (<other_killer> (deaths|death? toll)|toll (from|in|due to) the? <word>? <other_killer>) ~12 <reaches> !!<count>
  - cue: blamed_on_other
    scope: [1, 0]
    labels: [DAMAGES]
    match: (in|by|from|of) (the|a)? <word>? <other_killer>
  - cue: joint_cause
    scope: [0, 0]
    labels: [EVENT_TYPE]
    match: >-
      (<quake>|<wave>) (and|,|triggered|induced|caused|set off) <word>{0,3} <other_killer>
      |<other_killer> (and|<word> (by|off by)) <word>{0,2} (<quake>|<wave>)
  - cue: other_cause
    scope: [6, 12]
    labels: [DAMAGES, PEOPLE, MONEY, HAZARD]
    match: >-
      (cold|heat) (wave|snap|spell)|heatwave|blizzard/s|flood/s/ing|hurricane/s|typhoon/s|cyclone/s|storm/s|tornado/es|wildfire/s|drought|famine
      |cholera|epidemic|pandemic|outbreak|covid|coronavirus|war|conflict|fighting|airstrike/s|bomb*|attack/s|shooting|riot/s|crash|eruption|coup
