# Learnt patterns, in the syntax of written ones. An edit takes effect when the pipeline is loaded.
# `term` and `phrase` rules read the words. In the others, <LABEL> is an entity, a term or a name.
# `precision` is the share of a rule's matches in the examples that were right.
words:
  like_near: near|outside
  like_carrying: carrying
  like_station: station
  like_early: early
  like_province: province
  like_crossing: crossing|bend
  like_left: left
  like_board: board
  like_bound: bound
  like_travelling: travelling|going|way
  like_authorities: authorities
  like_eastern: eastern
  like_late: late
  like_north: north
  like_seriously: seriously
  like_aboard: aboard
  like_blamed: blamed|truck
  like_bridge: bridge
  like_cause: cause
  like_central: central
  like_company: company
  like_heading: heading
  like_operated: operated
  like_reported: reported
rules:
- label: EVENT_TYPE
  slot: accident_type
  kind: term
  match: derailed | derailment | derails
  with:
    precision: 1.0
- label: EVENT_TYPE
  slot: accident_type
  kind: term
  match: collided | collision | crash | overturned
  with:
    precision: 0.8
- label: EVENT_TYPE
  slot: accident_type
  kind: term
  match: crashes | jumped the tracks | ran into | rear ended | slammed into | smashed into | struck
  with:
    precision: 0.6
- label: EVENT_TYPE
  slot: accident_type
  kind: term
  match: crashed | crashed into | hits
  with:
    precision: 0.4
- label: EVENT_TYPE
  slot: accident_type
  kind: term
  match: fire | hit
  with:
    precision: 0.2
- label: EVENT_TYPE
  slot: accident_type
  kind: phrase
  match: came off the rails | came off the tracks | collide | collide head on | collided head on | explodes
    | hit by train | hits backhoe | hits fallen tree | hits truck | hitting | left the rails | overturns
    | ploughed into | plowed into | rammed | sideswiped | slams into | smashes into | strikes | struck
    a tractor trailer | toppled | went off the rails | went off the tracks | wreck
  with:
    precision: 0.4
- label: EVENT_TYPE
  slot: accident_type
  kind: phrase
  match: caught fire | exploded
  with:
    precision: 0.2
- label: CAUSE
  slot: cause
  kind: phrase
  match: going too fast | human error
  with:
    precision: 0.6
- label: CAUSE
  slot: cause
  kind: phrase
  match: blacked out | brake failure | bridge collapsed | broken rail | cable theft | crossing gates were
    open | debris | dozed off | earthquake | embankment collapses | engine failure | excessive speed |
    failed to stop | failed to wait | fallen asleep | falling boulder | faulty signal | faulty switch
    | fell asleep | fell onto the tracks | floods | fractured rail | gas cylinder exploded | hailstorm
    | heavy rain | heavy rains | high winds | ignored the warning signals | landslide | landslip | left
    the cab without applying the brakes | lightning | lightning strike | mechanical failure | miscommunication
    | mismatched rail | overheated wheel bearing | overloaded | points had been left in the wrong position
    | poor condition of the track | poor visibility | ran a red light | ran a red signal | sending text
    messages | signal failure | speeding | stalled on the tracks | stuck on the tracks | torrential rain
    | track switch failed | travelling too fast | tree that had fallen | walked around the lowered gates
    | wall crumbles | wearing headphones
  with:
    precision: 0.4
- label: PEOPLE
  slot: crew
  kind: phrase
  match: two crew members | two person crew
  with:
    value: 2
    precision: 0.4
- label: PEOPLE
  slot: crew
  kind: phrase
  match: three staff
  with:
    value: 3
    precision: 0.4
- label: PEOPLE
  slot: crew
  kind: phrase
  match: four crew members
  with:
    value: 4
    precision: 0.4
- label: PEOPLE
  slot: crew
  kind: phrase
  match: five crew
  with:
    value: 5
    precision: 0.4
- label: PEOPLE
  slot: crew
  kind: phrase
  match: six staff
  with:
    value: 6
    precision: 0.4
- label: PEOPLE
  slot: crew
  kind: phrase
  match: seven crew members
  with:
    value: 7
    precision: 0.4
- label: PEOPLE
  slot: crew
  kind: phrase
  match: eight crew members
  with:
    value: 8
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: no deaths | no one was killed
  with:
    value: 0
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: a man was killed | boy has died | driver killed | killing one of the drivers | killing the driver
    | kills track worker | one woman was killed | track worker was killed
  with:
    value: 1
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: ten dead | ten people were killed
  with:
    value: 10
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: killing eleven
  with:
    value: 11
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: killing both drivers | killing two track workers | killing two workers | two killed | two people
    are dead | two people were killed | two women dead
  with:
    value: 2
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: twenty dead
  with:
    value: 20
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: killing three people
  with:
    value: 3
    precision: 0.6
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: kills three | three dead | three people have died | three people were killed
  with:
    value: 3
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: four dead | four people died | four veterans were killed
  with:
    value: 4
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: five people died
  with:
    value: 5
    precision: 0.6
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: five people were killed | killing five
  with:
    value: 5
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: killing at least six | killing six | six people died
  with:
    value: 6
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: seven killed | seven people were killed
  with:
    value: 7
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: killed eight people
  with:
    value: 8
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: killing nine people | nine dead | nine people were killed
  with:
    value: 9
    precision: 0.4
- label: LOCATION
  slot: destination
  kind: phrase
  match: buenos aires | casablanca | coatzacoalcos | copenhagen | delhi | dhaka | digne les bains | douala
    | grand central terminal | hoboken | huntington | kanchanaburi | kansas city | kars | leeds | liege
    | london liverpool street | luxor | mashhad | melbourne | montpellier | mwene ditu | niigata | o \'
    hare international airport | oklahoma | ourense | paris | peshawar | pittsburgh | pretoria | ruse
    | salerno | san bernardino | savannah | stroud | superior | trenton | virginia | wisconsin | xiamen
    | yorktown | zwolle
  with:
    precision: 0.4
- label: LOCATION
  slot: destination
  kind: phrase
  match: brooklyn | new york | washington
  with:
    precision: 0.2
- label: DAMAGES
  slot: injured
  kind: phrase
  match: no injuries
  with:
    value: 0
    precision: 0.6
- label: DAMAGES
  slot: injured
  kind: phrase
  match: no one was hurt | no one was injured | nobody was injured | none of its passengers was hurt
  with:
    value: 0
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: one person was treated | was treated for cuts | woman was seriously injured
  with:
    value: 1
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: eleven passengers suffered minor injuries
  with:
    value: 11
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: sixteen more were injured | sixteen other people were hurt
  with:
    value: 16
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: seventeen people were injured
  with:
    value: 17
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: two people had minor injuries
  with:
    value: 2
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: twenty two people were injured
  with:
    value: 22
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: twenty four injured
  with:
    value: 24
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: three people were taken to the hospital
  with:
    value: 3
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: thirty people were injured
  with:
    value: 30
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: forty three injured
  with:
    value: 43
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: injuring six | six others were taken to hospital
  with:
    value: 6
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: eight seriously hurt | injuring eight people
  with:
    value: 8
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: injuring nine | nine people injured
  with:
    value: 9
    precision: 0.4
- label: LINE
  slot: line
  kind: phrase
  match: hudson line
  with:
    precision: 0.6
- label: LINE
  slot: line
  kind: phrase
  match: 6 train | a line | acela | blue line | carolinian | dogu express | f train | g train | gomti
    express | joetsu shinkansen | khyber mail | line 2 | mitre line | northeast corridor | palmetto |
    parabat express | port jefferson branch | red line | settle carlisle line | sokolnicheskaya line |
    the beast
  with:
    precision: 0.4
- label: OPERATOR
  slot: operator
  kind: phrase
  match: mta | union pacific
  with:
    precision: 0.8
- label: OPERATOR
  slot: operator
  kind: phrase
  match: csx | sncf
  with:
    precision: 0.6
- label: OPERATOR
  slot: operator
  kind: phrase
  match: amtrak | arriva | balkan rail cargo | bangladesh railway | bnsf railway | camrail | canadian
    pacific | chicago transit authority | conrail | czech railways | db cargo | dsb | egyptian national
    railways | greater anglia | indian railways | jr east | lirr | long island rail road | metro north
    | metrolink | metrorail | moscow metro | muni | new york city transit | nj transit | nsw trainlink
    | oebb | oncf | pakistan railways | path | pkp intercity | renfe | seoul metro | sncb | sncc | stagecoach
    | state railway of thailand | tcdd | trenes de buenos aires | trenitalia
  with:
    precision: 0.4
- label: OPERATOR
  slot: operator
  kind: phrase
  match: northern
  with:
    precision: 0.2
- label: LOCATION
  slot: origin
  kind: phrase
  match: alberta | ankara | bangkok | boston | burgas | carlisle | charlotte | colmar | emmen | hardisty
    | kamina | karachi | los angeles | lucknow | manhattan | milan | namur | newark | nice | nimes | north
    dakota | norwich | odense | penn station | poughkeepsie | shanghai | sydney | sylhet | tabriz | tangier
    | tenosique | tigre | tokyo | union station | vigo | wyoming | yaounde
  with:
    precision: 0.4
- label: LOCATION
  slot: origin
  kind: phrase
  match: chicago | new york
  with:
    precision: 0.2
- label: PEOPLE
  slot: passengers
  kind: phrase
  match: six passengers
  with:
    value: 6
    precision: 0.4
- label: PEOPLE
  slot: passengers
  kind: phrase
  match: nine people were on board
  with:
    value: 9
    precision: 0.4
- label: LOCATION
  slot: place
  kind: phrase
  match: alexandria | alsace | annot | appleby | assiut | astor place | baltimore | bronx | brussels |
    buenos aires | chiapas | colchester | columbus circle | connecticut | cumbria | edea | emilia romagna
    | essex | etawah | fayette county | flores | florida | french alps | galicia | glendive | goodwell
    | halethorpe | halifax county | hoboken | hoyt schermerhorn | huy | kamina | karlovy vary | katanga
    | kenitra | khanewal | kulaura | lanigan | leoben | manfalut | mansfield | maryland | mineola | montana
    | montgomery | montpellier | moscow | nagaoka | nakhon pathom | niigata | north carolina | nyborg
    | o \' hare international airport | odessa | ohio | oklahoma | ommen | orlando | palenque | penn station
    | pernink | piacenza | poland | pomona | pretoria | punjab | quebec | queens | rabat | ribadavia |
    rockaways | san francisco | santiago de compostela | saskatchewan | saverne | semnan | seoul | seymour
    | shahroud | sheffield | shumen | sivas | spuyten duyvil | strasbourg | styria | taizhou | tarrytown
    | trenton | union square | uttar pradesh | victoria | west bengal | west portal | west virginia |
    westchester | woodside | zhejiang
  with:
    precision: 0.4
- label: LOCATION
  slot: place
  kind: phrase
  match: brooklyn | philadelphia | texas | washington
  with:
    precision: 0.2
- label: PEOPLE
  slot: survivors
  kind: phrase
  match: lone survivor
  with:
    value: 1
    precision: 0.4
- label: TRAIN
  slot: train_type
  kind: term
  match: commuter trains | freight train | passenger train
  with:
    precision: 0.8
- label: TRAIN
  slot: train_type
  kind: term
  match: cargo train | express train | high speed train | regional train | subway train
  with:
    precision: 0.6
- label: TRAIN
  slot: train_type
  kind: term
  match: commuter train
  with:
    precision: 0.4
- label: TRAIN
  slot: train_type
  kind: phrase
  match: bullet train | coal train | freight trains | goods train | intercity train | light rail train
    | monorail trains | oil train | passenger trains | sleeper train | tgv | tourist train | tram | work
    train | xpt
  with:
    precision: 0.4
- label: TRAIN
  slot: train_type
  kind: phrase
  match: locomotive
  with:
    precision: 0.2
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: <TRAIN> [<EVENT_TYPE>] in
  with:
    precision: 0.93
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: the [<EVENT_TYPE>]
  with:
    precision: 0.92
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: a <TRAIN> [<EVENT_TYPE>]
  with:
    precision: 0.9
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: ^ <TRAIN> [<EVENT_TYPE>]
  with:
    precision: 0.88
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: <TRAIN> [<EVENT_TYPE>]
  with:
    precision: 0.86
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: train [<EVENT_TYPE>] in
  with:
    precision: 0.86
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: <NAME> train [<EVENT_TYPE>]
  with:
    precision: 0.86
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] <like_near>'
  with:
    precision: 0.85
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] the'
  with:
    precision: 0.83
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: it [<EVENT_TYPE>]
  with:
    precision: 0.83
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: <LINE> [<EVENT_TYPE>]
  with:
    precision: 0.83
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] in'
  with:
    precision: 0.83
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: <LOCATION> train [<EVENT_TYPE>]
  with:
    precision: 0.8
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: a train [<EVENT_TYPE>]
  with:
    precision: 0.8
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] and'
  with:
    precision: 0.78
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: train [<EVENT_TYPE>]
  with:
    precision: 0.77
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] <DATE>'
  with:
    precision: 0.75
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: was [<EVENT_TYPE>]
  with:
    precision: 0.75
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: <DAMAGES> [<EVENT_TYPE>]
  with:
    precision: 0.67
- label: EVENT_TYPE
  slot: accident_type
  kind: shape
  match: '[<EVENT_TYPE>]'
  with:
    precision: 0.79
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_near>'
  with:
    precision: 0.87
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_station>'
  with:
    precision: 0.83
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_crossing>'
  with:
    precision: 0.71
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: <like_cause> ~4 [<EVENT_TYPE>]
  with:
    precision: 0.67
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_bridge>'
  with:
    precision: 0.67
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_central>'
  with:
    precision: 0.67
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_north>'
  with:
    precision: 0.67
- label: CAUSE
  slot: cause
  kind: full
  match: '[<CAUSE>] .'
  with:
    precision: 0.92
- label: CAUSE
  slot: cause
  kind: full
  match: said [<CAUSE>]
  with:
    precision: 0.88
- label: CAUSE
  slot: cause
  kind: full
  match: was [<CAUSE>]
  with:
    precision: 0.88
- label: CAUSE
  slot: cause
  kind: full
  match: '[<CAUSE>] had'
  with:
    precision: 0.83
- label: CAUSE
  slot: cause
  kind: full
  match: '[<CAUSE>] at'
  with:
    precision: 0.8
- label: CAUSE
  slot: cause
  kind: full
  match: a [<CAUSE>]
  with:
    precision: 0.75
- label: CAUSE
  slot: cause
  kind: full
  match: <LOCATION> after [<CAUSE>]
  with:
    precision: 0.67
- label: CAUSE
  slot: cause
  kind: full
  match: an [<CAUSE>]
  with:
    precision: 0.67
- label: CAUSE
  slot: cause
  kind: full
  match: '[<CAUSE>] ,'
  with:
    precision: 0.6
- label: CAUSE
  slot: cause
  kind: shape
  match: '[<CAUSE>]'
  with:
    precision: 0.75
- label: CAUSE
  slot: cause
  kind: soft
  match: '[<CAUSE>] ~4 <like_cause>'
  with:
    precision: 0.67
- label: CAUSE
  slot: cause
  kind: soft
  match: '[<CAUSE>] ~4 <like_near>'
  with:
    precision: 0.67
- label: CAUSE
  slot: cause
  kind: soft
  match: <like_blamed> ~4 [<CAUSE>]
  with:
    precision: 0.6
- label: PEOPLE
  slot: crew
  kind: full
  match: <PEOPLE> and [<PEOPLE>]
  with:
    precision: 0.83
- label: PEOPLE
  slot: crew
  kind: shape
  match: '[<PEOPLE>]'
  with:
    precision: 0.18
- label: DATE
  slot: date
  kind: full
  match: <LOCATION> on [<DATE>]
  with:
    precision: 0.94
- label: DATE
  slot: date
  kind: full
  match: on [<DATE>] , <DAMAGES>
  with:
    precision: 0.92
- label: DATE
  slot: date
  kind: full
  match: on [<DATE>] ,
  with:
    precision: 0.91
- label: DATE
  slot: date
  kind: full
  match: <TIME> [<DATE>]
  with:
    precision: 0.83
- label: DATE
  slot: date
  kind: full
  match: '[<DATE>] <like_near>'
  with:
    precision: 0.8
- label: DATE
  slot: date
  kind: full
  match: '[<DATE>] , <DAMAGES>'
  with:
    precision: 0.78
- label: DATE
  slot: date
  kind: full
  match: '[<DATE>] , and'
  with:
    precision: 0.75
- label: DATE
  slot: date
  kind: full
  match: '[<DATE>] when'
  with:
    precision: 0.75
- label: DATE
  slot: date
  kind: full
  match: on [<DATE>]
  with:
    precision: 0.71
- label: DATE
  slot: date
  kind: full
  match: <LOCATION> [<DATE>]
  with:
    precision: 0.67
- label: DATE
  slot: date
  kind: full
  match: '[<DATE>] ''s'
  with:
    precision: 0.5
- label: DATE
  slot: date
  kind: shape
  match: '[<DATE>]'
  with:
    precision: 0.47
- label: DATE
  slot: date
  kind: soft
  match: <like_near> ~4 [<DATE>]
  with:
    precision: 0.88
- label: DATE
  slot: date
  kind: soft
  match: <like_early> ~4 [<DATE>]
  with:
    precision: 0.86
- label: DATE
  slot: date
  kind: soft
  match: <like_station> ~4 [<DATE>]
  with:
    precision: 0.78
- label: DATE
  slot: date
  kind: soft
  match: <like_late> ~4 [<DATE>]
  with:
    precision: 0.75
- label: DATE
  slot: date
  kind: soft
  match: '[<DATE>] ~4 <like_near>'
  with:
    precision: 0.71
- label: DAMAGES
  slot: deaths
  kind: full
  match: ', [<DAMAGES>] and'
  with:
    precision: 0.88
- label: DAMAGES
  slot: deaths
  kind: full
  match: '[<DAMAGES>] and <DAMAGES>'
  with:
    precision: 0.86
- label: DAMAGES
  slot: deaths
  kind: full
  match: ^ [<DAMAGES>] after
  with:
    precision: 0.75
- label: DAMAGES
  slot: deaths
  kind: full
  match: '- - [<DAMAGES>]'
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: full
  match: <EVENT_TYPE> [<DAMAGES>] ,
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: full
  match: '[<DAMAGES>] as'
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: full
  match: '[<DAMAGES>] $'
  with:
    precision: 0.64
- label: DAMAGES
  slot: deaths
  kind: full
  match: <DATE> , [<DAMAGES>]
  with:
    precision: 0.61
- label: DAMAGES
  slot: deaths
  kind: full
  match: '[<DAMAGES>] when a'
  with:
    precision: 0.43
- label: DAMAGES
  slot: deaths
  kind: full
  match: ^ [<DAMAGES>]
  with:
    precision: 0.42
- label: DAMAGES
  slot: deaths
  kind: shape
  match: '[<DAMAGES>]'
  with:
    precision: 0.39
- label: DAMAGES
  slot: deaths
  kind: soft
  match: <like_province> ~4 [<DAMAGES>]
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: soft
  match: '[<DAMAGES>] ~4 <like_authorities>'
  with:
    precision: 0.5
- label: LOCATION
  slot: destination
  kind: full
  match: <like_travelling> from <LOCATION> to [<LOCATION>]
  with:
    precision: 0.89
- label: LOCATION
  slot: destination
  kind: full
  match: <LOCATION> to [<LOCATION>] ,
  with:
    precision: 0.88
- label: LOCATION
  slot: destination
  kind: full
  match: <LOCATION> to [<LOCATION>]
  with:
    precision: 0.86
- label: LOCATION
  slot: destination
  kind: full
  match: <LOCATION> for [<LOCATION>]
  with:
    precision: 0.75
- label: LOCATION
  slot: destination
  kind: full
  match: for [<LOCATION>] ,
  with:
    precision: 0.75
- label: LOCATION
  slot: destination
  kind: full
  match: '[<LOCATION>] <like_bound>'
  with:
    precision: 0.67
- label: LOCATION
  slot: destination
  kind: full
  match: <like_near> [<LOCATION>] on
  with:
    precision: 0.4
- label: LOCATION
  slot: destination
  kind: shape
  match: '[<LOCATION>]'
  with:
    precision: 0.14
- label: LOCATION
  slot: destination
  kind: soft
  match: <like_heading> ~4 [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: destination
  kind: soft
  match: '[<LOCATION>] ~4 <like_bound>'
  with:
    precision: 0.67
- label: LOCATION
  slot: destination
  kind: soft
  match: '[<LOCATION>] ~4 <like_near>'
  with:
    precision: 0.57
- label: DAMAGES
  slot: injured
  kind: full
  match: and [<DAMAGES>] ,
  with:
    precision: 0.9
- label: DAMAGES
  slot: injured
  kind: full
  match: and [<DAMAGES>]
  with:
    precision: 0.88
- label: DAMAGES
  slot: injured
  kind: full
  match: '[<DAMAGES>] , <COUNT>'
  with:
    precision: 0.8
- label: DAMAGES
  slot: injured
  kind: full
  match: '[<DAMAGES>] , the'
  with:
    precision: 0.75
- label: DAMAGES
  slot: injured
  kind: full
  match: '[<DAMAGES>] ,'
  with:
    precision: 0.74
- label: DAMAGES
  slot: injured
  kind: full
  match: ^ [<DAMAGES>] .
  with:
    precision: 0.6
- label: DAMAGES
  slot: injured
  kind: full
  match: '[<DAMAGES>] .'
  with:
    precision: 0.57
- label: DAMAGES
  slot: injured
  kind: full
  match: ^ [<DAMAGES>]
  with:
    precision: 0.45
- label: DAMAGES
  slot: injured
  kind: shape
  match: '[<DAMAGES>]'
  with:
    precision: 0.39
- label: DAMAGES
  slot: injured
  kind: soft
  match: '[<DAMAGES>] ~4 <like_seriously>'
  with:
    precision: 0.75
- label: DAMAGES
  slot: injured
  kind: soft
  match: '[<DAMAGES>] ~4 <like_reported>'
  with:
    precision: 0.67
- label: LINE
  slot: line
  kind: full
  match: '[<LINE>] ,'
  with:
    precision: 0.86
- label: LINE
  slot: line
  kind: full
  match: ^ the [<LINE>]
  with:
    precision: 0.83
- label: LINE
  slot: line
  kind: full
  match: '[<LINE>] <EVENT_TYPE>'
  with:
    precision: 0.83
- label: LINE
  slot: line
  kind: full
  match: ^ [<LINE>]
  with:
    precision: 0.8
- label: LINE
  slot: line
  kind: full
  match: the [<LINE>]
  with:
    precision: 0.73
- label: LINE
  slot: line
  kind: full
  match: '[<LINE>] train'
  with:
    precision: 0.67
- label: LINE
  slot: line
  kind: shape
  match: '[<LINE>]'
  with:
    precision: 0.77
- label: LINE
  slot: line
  kind: soft
  match: '[<LINE>] ~4 <like_left>'
  with:
    precision: 0.67
- label: LINE
  slot: line
  kind: soft
  match: '[<LINE>] ~4 <like_travelling>'
  with:
    precision: 0.67
- label: OPERATOR
  slot: operator
  kind: full
  match: '[<OPERATOR>] train'
  with:
    precision: 0.92
- label: OPERATOR
  slot: operator
  kind: full
  match: a [<OPERATOR>]
  with:
    precision: 0.88
- label: OPERATOR
  slot: operator
  kind: full
  match: '[<OPERATOR>] said'
  with:
    precision: 0.86
- label: OPERATOR
  slot: operator
  kind: full
  match: by [<OPERATOR>]
  with:
    precision: 0.83
- label: OPERATOR
  slot: operator
  kind: full
  match: ', [<OPERATOR>]'
  with:
    precision: 0.8
- label: OPERATOR
  slot: operator
  kind: full
  match: the [<OPERATOR>]
  with:
    precision: 0.79
- label: OPERATOR
  slot: operator
  kind: full
  match: ^ [<OPERATOR>]
  with:
    precision: 0.78
- label: OPERATOR
  slot: operator
  kind: shape
  match: '[<OPERATOR>]'
  with:
    precision: 0.84
- label: OPERATOR
  slot: operator
  kind: soft
  match: '[<OPERATOR>] ~4 <like_carrying>'
  with:
    precision: 0.75
- label: OPERATOR
  slot: operator
  kind: soft
  match: '[<OPERATOR>] ~4 <like_near>'
  with:
    precision: 0.75
- label: OPERATOR
  slot: operator
  kind: soft
  match: <like_company> ~4 [<OPERATOR>]
  with:
    precision: 0.67
- label: OPERATOR
  slot: operator
  kind: soft
  match: <like_operated> ~4 [<OPERATOR>]
  with:
    precision: 0.67
- label: LOCATION
  slot: origin
  kind: full
  match: '[<LOCATION>] to <LOCATION>'
  with:
    precision: 0.89
- label: LOCATION
  slot: origin
  kind: full
  match: <like_left> [<LOCATION>]
  with:
    precision: 0.8
- label: LOCATION
  slot: origin
  kind: full
  match: train from [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: origin
  kind: full
  match: from [<LOCATION>]
  with:
    precision: 0.62
- label: LOCATION
  slot: origin
  kind: shape
  match: '[<LOCATION>]'
  with:
    precision: 0.13
- label: LOCATION
  slot: origin
  kind: soft
  match: <like_travelling> ~4 [<LOCATION>]
  with:
    precision: 0.82
- label: LOCATION
  slot: origin
  kind: soft
  match: <like_left> ~4 [<LOCATION>]
  with:
    precision: 0.8
- label: LOCATION
  slot: origin
  kind: soft
  match: <like_carrying> ~4 [<LOCATION>]
  with:
    precision: 0.5
- label: PEOPLE
  slot: passengers
  kind: full
  match: <like_carrying> [<PEOPLE>]
  with:
    precision: 0.86
- label: PEOPLE
  slot: passengers
  kind: full
  match: with [<PEOPLE>]
  with:
    precision: 0.86
- label: PEOPLE
  slot: passengers
  kind: full
  match: '[<PEOPLE>] and'
  with:
    precision: 0.83
- label: PEOPLE
  slot: passengers
  kind: full
  match: had [<PEOPLE>]
  with:
    precision: 0.83
- label: PEOPLE
  slot: passengers
  kind: full
  match: the [<PEOPLE>] were
  with:
    precision: 0.75
- label: PEOPLE
  slot: passengers
  kind: full
  match: '[<PEOPLE>] .'
  with:
    precision: 0.67
- label: PEOPLE
  slot: passengers
  kind: full
  match: '[<PEOPLE>] were'
  with:
    precision: 0.67
- label: PEOPLE
  slot: passengers
  kind: shape
  match: '[<PEOPLE>]'
  with:
    precision: 0.67
- label: PEOPLE
  slot: passengers
  kind: soft
  match: <like_carrying> ~4 [<PEOPLE>]
  with:
    precision: 0.86
- label: PEOPLE
  slot: passengers
  kind: soft
  match: '[<PEOPLE>] ~4 <like_board>'
  with:
    precision: 0.75
- label: PEOPLE
  slot: passengers
  kind: soft
  match: '[<PEOPLE>] ~4 <like_aboard>'
  with:
    precision: 0.67
- label: LOCATION
  slot: place
  kind: full
  match: <like_near> [<LOCATION>] ,
  with:
    precision: 0.94
- label: LOCATION
  slot: place
  kind: full
  match: <like_near> [<LOCATION>]
  with:
    precision: 0.92
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] <like_province>'
  with:
    precision: 0.86
- label: LOCATION
  slot: place
  kind: full
  match: in [<LOCATION>] on
  with:
    precision: 0.86
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] <like_station>'
  with:
    precision: 0.83
- label: LOCATION
  slot: place
  kind: full
  match: ', in [<LOCATION>]'
  with:
    precision: 0.8
- label: LOCATION
  slot: place
  kind: full
  match: <like_crossing> in [<LOCATION>]
  with:
    precision: 0.8
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] on'
  with:
    precision: 0.75
- label: LOCATION
  slot: place
  kind: full
  match: <like_north> of [<LOCATION>]
  with:
    precision: 0.75
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] , about'
  with:
    precision: 0.75
- label: LOCATION
  slot: place
  kind: full
  match: train in [<LOCATION>]
  with:
    precision: 0.75
- label: LOCATION
  slot: place
  kind: full
  match: at [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: place
  kind: full
  match: <EVENT_TYPE> in [<LOCATION>] $
  with:
    precision: 0.67
- label: LOCATION
  slot: place
  kind: full
  match: <like_near> <LOCATION> in the [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: place
  kind: full
  match: in [<LOCATION>] $
  with:
    precision: 0.64
- label: LOCATION
  slot: place
  kind: full
  match: in [<LOCATION>]
  with:
    precision: 0.62
- label: LOCATION
  slot: place
  kind: full
  match: <like_near> <LOCATION> , [<LOCATION>] ,
  with:
    precision: 0.6
- label: LOCATION
  slot: place
  kind: full
  match: of [<LOCATION>]
  with:
    precision: 0.57
- label: LOCATION
  slot: place
  kind: full
  match: ', [<LOCATION>] ,'
  with:
    precision: 0.56
- label: LOCATION
  slot: place
  kind: full
  match: <like_near> <LOCATION> , [<LOCATION>]
  with:
    precision: 0.56
- label: LOCATION
  slot: place
  kind: shape
  match: '[<LOCATION>]'
  with:
    precision: 0.31
- label: LOCATION
  slot: place
  kind: shape
  match: '[<NAME>]'
  with:
    precision: 0.05
- label: LOCATION
  slot: place
  kind: soft
  match: <like_near> ~4 [<LOCATION>]
  with:
    precision: 0.92
- label: LOCATION
  slot: place
  kind: soft
  match: <like_crossing> ~4 [<LOCATION>]
  with:
    precision: 0.89
- label: LOCATION
  slot: place
  kind: soft
  match: '[<LOCATION>] ~4 <like_station>'
  with:
    precision: 0.83
- label: LOCATION
  slot: place
  kind: soft
  match: <like_station> ~4 [<LOCATION>]
  with:
    precision: 0.8
- label: LOCATION
  slot: place
  kind: soft
  match: <like_north> ~4 [<LOCATION>]
  with:
    precision: 0.75
- label: TRAIN
  slot: train_type
  kind: full
  match: <NAME> [<TRAIN>]
  with:
    precision: 0.93
- label: TRAIN
  slot: train_type
  kind: full
  match: a [<TRAIN>]
  with:
    precision: 0.92
- label: TRAIN
  slot: train_type
  kind: full
  match: '[<TRAIN>] <EVENT_TYPE>'
  with:
    precision: 0.88
- label: TRAIN
  slot: train_type
  kind: full
  match: <OPERATOR> [<TRAIN>]
  with:
    precision: 0.86
- label: TRAIN
  slot: train_type
  kind: full
  match: '[<TRAIN>] was'
  with:
    precision: 0.75
- label: TRAIN
  slot: train_type
  kind: shape
  match: '[<TRAIN>]'
  with:
    precision: 0.83
- label: TRAIN
  slot: train_type
  kind: soft
  match: '[<TRAIN>] ~4 <like_near>'
  with:
    precision: 0.8
- label: TRAIN
  slot: train_type
  kind: soft
  match: '[<TRAIN>] ~4 <like_travelling>'
  with:
    precision: 0.75
- label: TRAIN
  slot: train_type
  kind: soft
  match: '[<TRAIN>] ~4 <like_station>'
  with:
    precision: 0.67
- label: TRAIN
  slot: train_type
  kind: soft
  match: '[<TRAIN>] ~4 <like_eastern>'
  with:
    precision: 0.67
