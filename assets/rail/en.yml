# Train accidents in English, on top of ../languages/en.yml. docs/patterns.md explains the syntax.
include: [accidents, names.yml]

words:
  mishap: >-
    derail/s/ed/ing/ment|crash/es/ed/ing|collid/e/es/ed/ing|collision|rear end/ed/s|sideswipe/d/s|overturn/s/ed|ram/s/med
    |(jump/s/ed/ing|left|(came|come/s|went|gone|goes|ran|run/s|veered|slid|flew) off) (the|its) (track/s|rails)
    |(slam/s/med|smash/es/ed|plough/s/ed|plow/s/ed|ran|run/s|barrel/ed/led) into|(hit|struck) each other|run over
  obstacle: >-
    (a|an|the) <word>? (car|truck|lorry|bus|van|minivan|vehicle|suv|tractor trailer?|semi|pedestrian|man|woman|person|tree|backhoe)
  service_kind: >-
    passenger|freight|cargo|goods|commuter|express|high speed|bullet|subway|metro|underground|tube|light rail|regional|local|suburban|intercity
    |inter city|long distance|overnight|night|sleeper|tourist|steam|oil|crude oil|coal|tanker|fuel|grain|work|maintenance|mail|electric|diesel
    |military|monorail|elevated|excursion|sightseeing|container|ore|chemical
  brand: <name>|<compass>|new|york|city|national|state|pacific|union|british|london|china|japan|port|great/er
  colour: red|blue|green|orange|yellow|purple|brown|pink|silver|gold
  letter: a|b|c|d|e|f|g|j|l|m|n|q|r|w|z
  part_of_vehicle: >-
    rail/s|track/s|switch/es|points|signal/s|signaling|signalling|axle|(wheel)? bearing|coupling|crossing gate/s|gate/s|barrier/s|cable|weld
  place_noun: station|terminal|junction|river
  not_a_name: amtrak|express|line|railway/s|railroad|derailment|subway

rules:
  - {label: EVENT_TYPE, match: <mishap>}
  - label: EVENT_TYPE
    kind: unsure
    match:
      - (hit/s/ting|struck|strik/es/ing) <obstacle>?
      - wreck|toppled|plung/ed/es|(caught|catch/es) fire|explode/d/s

  - label: TRAIN
    priority: 2
    match: <service_kind>{1,2} (train/s|rail? service)
  - label: TRAIN
    kind: bare
    fallback: true
    match: tram/s|streetcar|trolley|monorail|funicular|locomotive|tgv|shinkansen|eurocity|subway|freight|light rail

  - label: OPERATOR
    priority: 3
    match:
      - <known_railway>|<brand>{1,2} metro
      - "[cn|cp|path] <service_kind>? train/s"
  - label: OPERATOR
    kind: shaped
    priority: 1
    match:
      - <brand>{1,3} (railway/s|railroad|rail road|rail (cargo|freight)|rail !<word>|transit authority?|trains !<word>|bahn)
      - state railway of <name>
  - label: OPERATOR
    kind: unsure
    match:
      - ((operated|run|owned) by|operator ,?|(rail|railway|train) (company|firm) ,?|national railway ,) (the|private|operator){0,2} [<brand>{1,3}]
      - "[<name>{1,2}] (rail|railway|train) (company|operator)"
      - (a|an|the) [<name>{1,2} (<name>|<compass>)|path] (!express <service_kind>)? (train|service)

  - label: LINE
    priority: 3
    match:
      - (<brand>|<colour>){1,3} (line|branch|corridor)
      - <brand>{1,3} (express|mail|limited|zephyr|chief|flyer|starlight|meteor)
      - acela express?|empire builder|northeast regional|silver (star|meteor)|palmetto|carolinian|vermonter|downeaster|crescent|cascades|keystone
      - city of new orleans|texas eagle|the beast|la bestia
      - line (<two_digits>|<letter> !<word>)
  - label: LINE
    kind: subway
    priority: 1
    match:
      - (the|a|an|bound|uptown|downtown|northbound|southbound|by|^) [(<letter>|<digit>) (train|line)]
      - no . <digit> (train|line)

  - label: LOCATION
    match: grand central (terminal|station)?|(penn|union) station

  - label: CAUSE
    kind: rail
    priority: 1
    match:
      - (excessive|excess) speed|speeding|(going|travel/ing/ling|moving|running|driving) too fast|(twice|times|over|above) the speed limit
      - landslide/s|landslip|mudslide/s|rockslide|rock slide|rockfall|avalanche|washout|(flash)? flood/s/ing|earthquake|sinkhole
      - (fallen|falling) (tree|rock/s|boulder)|(collapsed (bridge|overpass|embankment|wall))|(bridge|overpass|embankment|wall) collapse/d/s
      - (ran|run/ning|passed|missed|ignor/ed/ing|jumped|overshot|went through) (a|the)? ((red|stop|warning){1,2} (light/s|sign/s)|(red|stop|warning){0,2} signal/s)
      - fail/ed/ing/ure to (stop|yield|brake|slow|wait|heed|obey)
      - (stuck|stalled|stopped|stranded|parked|trespassing|walking|debris) on the (track/s|crossing|line|rails)|(fell|jumped|fallen) (onto|on to) the tracks
      - (drove|driven|went|walked|going) around the? (lowered|crossing)? (gate/s|barrier/s|arms)|(tried|trying) to beat the train
      - (poor|bad) (condition|state) of the <part_of_vehicle>|(cable|copper) theft|text messages|texting|wearing headphones|power surge

  - cue: place_precedes
    match: (railway|train|subway)? station|terminal|junction|bound
  - cue: vehicle
    match: train/s|tram|locomotive|subway|carriage/s|railway|railroad
  - cue: disruption
    scope: [8, 10]
    labels: [OPERATOR, LINE, TRAIN]
    match: suspend*|delay/s/ed|cancel/ed/led/lations|disrupt*|honoring|divert*|rerout*|resume/d|restored|instead
  - cue: other_vehicle
    match: plane|aircraft
