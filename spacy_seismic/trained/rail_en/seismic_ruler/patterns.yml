# Learnt patterns, in the syntax of written ones. An edit takes effect when the pipeline is loaded.
# `term` and `phrase` rules read the words. In the others, <LABEL> is an entity, a term or a name.
# `precision` is the share of a rule's matches in the examples that were right.
words:
  like_near: near|outside
  like_carrying: carrying
  like_station: station
  like_early: early
  like_bound: bound
  like_left: left
  like_crossing: crossing
  like_travelling: travelling|going
  like_board: board
  like_province: province
  like_authorities: authorities
  like_bend: bend|bridge
  like_hauling: hauling
  like_head: head
  like_heading: heading|port
  like_seriously: seriously
  like_truck: truck
  like_aboard: aboard
  like_cause: cause
  like_closed: closed
  like_elevated: elevated
  like_embankment: embankment|wagon
  like_maintenance: maintenance
  like_north: north
  like_operated: operated|run
  like_reported: reported
  like_residents: residents
  like_toll: toll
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
  match: collided | collision | crash | overturned | ran into
  with:
    precision: 0.8
- label: EVENT_TYPE
  slot: accident_type
  kind: term
  match: crashed | crashes | hits | jumped the tracks | smashed into | struck
  with:
    precision: 0.6
- label: EVENT_TYPE
  slot: accident_type
  kind: term
  match: caught fire | crashed into
  with:
    precision: 0.4
- label: EVENT_TYPE
  slot: accident_type
  kind: term
  match: hit
  with:
    precision: 0.2
- label: EVENT_TYPE
  slot: accident_type
  kind: phrase
  match: came off the rails | came off the tracks | collide | collide head on | collided head on | explodes
    | hit a truck | hit by train | hits backhoe | hits fallen tree | hitting | overturns | ploughed into
    | plunged | rammed | rear ended | sideswiped | slammed into | slams into | smashes into | strikes
    | struck a tractor trailer | toppled | went off the rails | went off the tracks | wreck
  with:
    precision: 0.4
- label: EVENT_TYPE
  slot: accident_type
  kind: phrase
  match: exploded
  with:
    precision: 0.2
- label: CAUSE
  slot: cause
  kind: phrase
  match: human error
  with:
    precision: 0.8
- label: CAUSE
  slot: cause
  kind: phrase
  match: failed to stop | going too fast | ran a red light
  with:
    precision: 0.6
- label: CAUSE
  slot: cause
  kind: phrase
  match: avalanche | blacked out | brakes had failed | bridge collapsed | broken rail | buckled rail |
    cable theft | debris | dozed off | embankment collapses | engine failure | excessive speed | failed
    to wait | falling boulder | faulty signal | faulty switch | fell asleep | fell onto the tracks | flooding
    | floods | fractured rail | gas cylinder exploded | hailstorm | heavy rain | heavy rains | high winds
    | ignored the warning signals | landslide | landslip | left the cab without applying the brakes |
    lightning | mechanical failure | miscommunication | mismatched rail | overheated wheel bearing | overloaded
    | points had been left in the wrong position | poor condition of the track | poor visibility | ran
    a red signal | rockslide | sandstorm | sending text messages | speeding | stalled on the crossing
    | stalled on the tracks | stuck on the tracks | torrential rain | track switch failed | travelling
    too fast | tree that had fallen | walked around the lowered gates | wall crumbles | wearing headphones
  with:
    precision: 0.4
- label: PEOPLE
  slot: crew
  kind: phrase
  match: two crew members
  with:
    value: 2
    precision: 0.8
- label: PEOPLE
  slot: crew
  kind: phrase
  match: two person crew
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
  match: eleven people were killed | killing eleven
  with:
    value: 11
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: seventeen people died
  with:
    value: 17
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: killing both drivers | killing two track workers | killing two workers | two drivers had been
    killed | two killed | two people are dead | two people were killed | two women dead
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
  match: killing three people | kills three
  with:
    value: 3
    precision: 0.6
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: three dead | three people have died | three people were killed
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
  match: killing six
  with:
    value: 6
    precision: 0.6
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: killing at least six | six people are dead | six people died | six workers were killed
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
  match: eight people were killed | killed eight people
  with:
    value: 8
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: nine dead
  with:
    value: 9
    precision: 0.6
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: killing nine people | nine people died | nine people were killed
  with:
    value: 9
    precision: 0.4
- label: LOCATION
  slot: destination
  kind: phrase
  match: arizona | batticaloa | brig | bucharest | casablanca | chattanooga | coatzacoalcos | copenhagen
    | delhi | dhaka | digne les bains | douala | flagstaff | grand central terminal | huntington | kanchanaburi
    | kansas city | kars | leeds | liege | london liverpool street | mashhad | melbourne | montpellier
    | mwene ditu | newcastle | nouadhibou | oklahoma | ourense | paris | peshawar | pittsburgh | presevo
    | pretoria | ruse | salerno | san bernardino | savannah | stroud | superior | tennessee | virginia
    | wisconsin | yorktown | zwolle
  with:
    precision: 0.4
- label: LOCATION
  slot: destination
  kind: phrase
  match: brooklyn | manhattan | new york | washington
  with:
    precision: 0.2
- label: DAMAGES
  slot: injured
  kind: phrase
  match: no injuries
  with:
    value: 0
    precision: 0.8
- label: DAMAGES
  slot: injured
  kind: phrase
  match: no one was hurt | no one was injured | nobody was injured
  with:
    value: 0
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: a cousin was critically injured | one person was treated | was treated for cuts | woman was seriously
    injured
  with:
    value: 1
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: eleven passengers suffered minor injuries | eleven passengers were injured
  with:
    value: 11
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: fourteen people were injured
  with:
    value: 14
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
  match: nineteen people were injured
  with:
    value: 19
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
  match: thirty more were injured | thirty people were injured
  with:
    value: 30
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: four people were hurt
  with:
    value: 4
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
    express | khyber mail | line 2 | northeast corridor | palmetto | parabat express | port jefferson
    branch | q train | red line | settle carlisle line | sokolnicheskaya line | southwest chief | the
    beast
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
  match: amtrak | csx | sncf
  with:
    precision: 0.6
- label: OPERATOR
  slot: operator
  kind: phrase
  match: arriva | balkan rail cargo | bangladesh railway | bnsf railway | camrail | canadian national
    | canadian pacific | chicago transit authority | conrail | czech railways | db cargo | dsb | egyptian
    national railways | greater anglia | indian railways | long island rail road | metro north | metrolink
    | metrorail | moscow metro | muni | new york city transit | nj transit | norfolk southern | nsw trainlink
    | oebb | oncf | pacific national | pakistan railways | pkp intercity | renfe | seoul metro | serbian
    railways | sncb | sncc | stagecoach | state railway of thailand | swiss federal railways | tcdd |
    trenitalia
  with:
    precision: 0.4
- label: OPERATOR
  slot: operator
  kind: phrase
  match: lirr | northern | path
  with:
    precision: 0.2
- label: LOCATION
  slot: origin
  kind: phrase
  match: alberta | ankara | bangkok | boston | budapest | burgas | caernarfon | carlisle | charlotte |
    colmar | colombo | emmen | hardisty | kansas city | karachi | los angeles | lucknow | mandalay | milan
    | missouri | montreux | namur | narrabri | nice | nimes | nis | north dakota | norwich | odense |
    poughkeepsie | sydney | sylhet | tabriz | tangier | tenosique | union station | valdosta | vigo |
    wyoming | yaounde | zouerat
  with:
    precision: 0.4
- label: LOCATION
  slot: origin
  kind: phrase
  match: chicago | manhattan | new york | newark | penn station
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
  match: alexandria | alsace | annot | appleby | astor place | bago | baltimore | batumi | bekasi | brighton
    beach | bronx | brussels | chiapas | choum | colchester | columbus circle | connecticut | cumbria
    | edea | elizabeth | emilia romagna | essex | etawah | fayette county | florida | french alps | galicia
    | georgia | glendive | goodwell | gunnedah | habarana | halethorpe | halifax county | hattiesburg
    | hoboken | hoyt schermerhorn | huancayo | huy | illinois | jersey city | kamina | kananga | karlovy
    vary | katanga | kenitra | khanewal | kigoma | kulaura | lanigan | leoben | leskovac | mansfield |
    maryland | maspeth | mineola | mississippi | montana | montgomery | montpellier | moscow | multan
    | nakhon pathom | new mexico | new south wales | north carolina | nyborg | o \' hare international
    airport | odessa | ohio | oklahoma | ommen | orlando | palenque | pernink | piacenza | poland | pomona
    | porthmadog | predeal | pretoria | punjab | quebec | queens | ribadavia | rockaways | rosario | san
    francisco | santiago de compostela | saskatchewan | saverne | semnan | seoul | seymour | shahroud
    | sheffield | shumen | sion | sivas | spuyten duyvil | strasbourg | styria | sylhet | tamale | tarrytown
    | tifton | trenton | union square | uttar pradesh | valhalla | victoria | west bengal | west portal
    | west virginia | westchester | woodside
  with:
    precision: 0.4
- label: LOCATION
  slot: place
  kind: phrase
  match: brooklyn | penn station | philadelphia | texas | washington
  with:
    precision: 0.2
- label: PEOPLE
  slot: survivors
  kind: phrase
  match: no survivors
  with:
    value: 0
    precision: 0.4
- label: PEOPLE
  slot: survivors
  kind: phrase
  match: lone survivor
  with:
    value: 1
    precision: 0.4
- label: PEOPLE
  slot: survivors
  kind: phrase
  match: fourteen people survived
  with:
    value: 14
    precision: 0.4
- label: PEOPLE
  slot: survivors
  kind: phrase
  match: three survivors
  with:
    value: 3
    precision: 0.4
- label: PEOPLE
  slot: survivors
  kind: phrase
  match: five passengers survived
  with:
    value: 5
    precision: 0.4
- label: TRAIN
  slot: train_type
  kind: term
  match: freight train
  with:
    precision: 1.0
- label: TRAIN
  slot: train_type
  kind: term
  match: commuter trains | passenger train | regional train
  with:
    precision: 0.8
- label: TRAIN
  slot: train_type
  kind: term
  match: cargo train | commuter train | express train | goods train | light rail train | mail train |
    sleeper train | subway train | tourist train
  with:
    precision: 0.6
- label: TRAIN
  slot: train_type
  kind: phrase
  match: coal train | freight trains | grain train | high speed train | intercity train | monorail trains
    | night train | oil train | ore train | passenger trains | railcar | steam train | tgv | tram | work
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
  match: the [<EVENT_TYPE>]
  with:
    precision: 0.92
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: ^ <TRAIN> [<EVENT_TYPE>]
  with:
    precision: 0.89
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: <TRAIN> [<EVENT_TYPE>] in
  with:
    precision: 0.88
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: <LINE> [<EVENT_TYPE>]
  with:
    precision: 0.88
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] <like_near>'
  with:
    precision: 0.87
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: <TRAIN> [<EVENT_TYPE>]
  with:
    precision: 0.85
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: it [<EVENT_TYPE>]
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
  match: '[<EVENT_TYPE>] $'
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
  match: was [<EVENT_TYPE>]
  with:
    precision: 0.8
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: <NAME> train [<EVENT_TYPE>]
  with:
    precision: 0.8
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] in'
  with:
    precision: 0.8
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] and'
  with:
    precision: 0.75
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] <DATE>'
  with:
    precision: 0.75
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: train [<EVENT_TYPE>]
  with:
    precision: 0.73
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] the'
  with:
    precision: 0.67
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: cars [<EVENT_TYPE>]
  with:
    precision: 0.67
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
    precision: 0.8
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_near>'
  with:
    precision: 0.89
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_bend>'
  with:
    precision: 0.83
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: <like_carrying> ~4 [<EVENT_TYPE>]
  with:
    precision: 0.8
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_station>'
  with:
    precision: 0.8
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: <like_cause> ~4 [<EVENT_TYPE>]
  with:
    precision: 0.67
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: <like_toll> ~4 [<EVENT_TYPE>]
  with:
    precision: 0.67
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_closed>'
  with:
    precision: 0.67
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_elevated>'
  with:
    precision: 0.67
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_maintenance>'
  with:
    precision: 0.67
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_crossing>'
  with:
    precision: 0.6
- label: CAUSE
  slot: cause
  kind: full
  match: '[<CAUSE>] .'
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
    precision: 0.86
- label: CAUSE
  slot: cause
  kind: full
  match: said [<CAUSE>]
  with:
    precision: 0.86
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
    precision: 0.76
- label: CAUSE
  slot: cause
  kind: full
  match: ', [<CAUSE>]'
  with:
    precision: 0.67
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
    precision: 0.5
- label: CAUSE
  slot: cause
  kind: shape
  match: '[<CAUSE>]'
  with:
    precision: 0.72
- label: CAUSE
  slot: cause
  kind: soft
  match: <like_truck> ~4 [<CAUSE>]
  with:
    precision: 0.75
- label: CAUSE
  slot: cause
  kind: soft
  match: '[<CAUSE>] ~4 <like_near>'
  with:
    precision: 0.67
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
    precision: 0.16
- label: DATE
  slot: date
  kind: full
  match: on [<DATE>] , <DAMAGES>
  with:
    precision: 0.92
- label: DATE
  slot: date
  kind: full
  match: <LOCATION> on [<DATE>]
  with:
    precision: 0.91
- label: DATE
  slot: date
  kind: full
  match: on [<DATE>] ,
  with:
    precision: 0.85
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
  match: '[<DATE>] ''s <EVENT_TYPE>'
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
  match: in <LOCATION> [<DATE>]
  with:
    precision: 0.75
- label: DATE
  slot: date
  kind: full
  match: '[<DATE>] ''s'
  with:
    precision: 0.71
- label: DATE
  slot: date
  kind: full
  match: on [<DATE>]
  with:
    precision: 0.69
- label: DATE
  slot: date
  kind: shape
  match: '[<DATE>]'
  with:
    precision: 0.47
- label: DATE
  slot: date
  kind: soft
  match: <like_early> ~4 [<DATE>]
  with:
    precision: 0.88
- label: DATE
  slot: date
  kind: soft
  match: <like_near> ~4 [<DATE>]
  with:
    precision: 0.85
- label: DATE
  slot: date
  kind: soft
  match: <like_station> ~4 [<DATE>]
  with:
    precision: 0.75
- label: DATE
  slot: date
  kind: soft
  match: <like_bend> ~4 [<DATE>]
  with:
    precision: 0.75
- label: DATE
  slot: date
  kind: soft
  match: '[<DATE>] ~4 <like_near>'
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: full
  match: <LOCATION> [<DAMAGES>] and
  with:
    precision: 0.83
- label: DAMAGES
  slot: deaths
  kind: full
  match: to [<DAMAGES>]
  with:
    precision: 0.8
- label: DAMAGES
  slot: deaths
  kind: full
  match: '[<DAMAGES>] after'
  with:
    precision: 0.75
- label: DAMAGES
  slot: deaths
  kind: full
  match: '[<DAMAGES>] and <DAMAGES>'
  with:
    precision: 0.74
- label: DAMAGES
  slot: deaths
  kind: full
  match: '[<DAMAGES>] $'
  with:
    precision: 0.69
- label: DAMAGES
  slot: deaths
  kind: full
  match: '- - [<DAMAGES>]'
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: full
  match: <DATE> , [<DAMAGES>] .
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
  match: ^ [<DAMAGES>] when a
  with:
    precision: 0.67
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
    precision: 0.5
- label: DAMAGES
  slot: deaths
  kind: full
  match: '[<DAMAGES>] on'
  with:
    precision: 0.5
- label: DAMAGES
  slot: deaths
  kind: full
  match: '[<DAMAGES>] as'
  with:
    precision: 0.5
- label: DAMAGES
  slot: deaths
  kind: shape
  match: '[<DAMAGES>]'
  with:
    precision: 0.38
- label: DAMAGES
  slot: deaths
  kind: soft
  match: <like_embankment> ~4 [<DAMAGES>]
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: soft
  match: <like_province> ~4 [<DAMAGES>]
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: soft
  match: <like_near> ~4 [<DAMAGES>]
  with:
    precision: 0.6
- label: DAMAGES
  slot: deaths
  kind: soft
  match: '[<DAMAGES>] ~4 <like_authorities>'
  with:
    precision: 0.5
- label: LOCATION
  slot: destination
  kind: full
  match: <LOCATION> to [<LOCATION>] ,
  with:
    precision: 0.88
- label: LOCATION
  slot: destination
  kind: full
  match: <like_travelling> from <LOCATION> to [<LOCATION>]
  with:
    precision: 0.86
- label: LOCATION
  slot: destination
  kind: full
  match: <LOCATION> to [<LOCATION>]
  with:
    precision: 0.84
- label: LOCATION
  slot: destination
  kind: full
  match: '[<LOCATION>] <like_bound>'
  with:
    precision: 0.75
- label: LOCATION
  slot: destination
  kind: full
  match: for [<LOCATION>]
  with:
    precision: 0.71
- label: LOCATION
  slot: destination
  kind: full
  match: to [<LOCATION>] , <LOCATION>
  with:
    precision: 0.71
- label: LOCATION
  slot: destination
  kind: full
  match: <like_heading> of [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: destination
  kind: full
  match: to [<LOCATION>]
  with:
    precision: 0.56
- label: LOCATION
  slot: destination
  kind: shape
  match: '[<LOCATION>]'
  with:
    precision: 0.12
- label: LOCATION
  slot: destination
  kind: soft
  match: <like_heading> ~4 [<LOCATION>]
  with:
    precision: 0.8
- label: LOCATION
  slot: destination
  kind: soft
  match: '[<LOCATION>] ~4 <like_bound>'
  with:
    precision: 0.6
- label: LOCATION
  slot: destination
  kind: soft
  match: '[<LOCATION>] ~4 <like_near>'
  with:
    precision: 0.57
- label: LOCATION
  slot: destination
  kind: soft
  match: <like_bound> ~4 [<LOCATION>]
  with:
    precision: 0.5
- label: DAMAGES
  slot: injured
  kind: full
  match: '[<DAMAGES>] , <COUNT>'
  with:
    precision: 0.8
- label: DAMAGES
  slot: injured
  kind: full
  match: <DAMAGES> and [<DAMAGES>] ,
  with:
    precision: 0.78
- label: DAMAGES
  slot: injured
  kind: full
  match: <DAMAGES> and [<DAMAGES>]
  with:
    precision: 0.74
- label: DAMAGES
  slot: injured
  kind: full
  match: and [<DAMAGES>]
  with:
    precision: 0.72
- label: DAMAGES
  slot: injured
  kind: full
  match: ^ [<DAMAGES>] ,
  with:
    precision: 0.7
- label: DAMAGES
  slot: injured
  kind: full
  match: '[<DAMAGES>] ,'
  with:
    precision: 0.69
- label: DAMAGES
  slot: injured
  kind: full
  match: ^ [<DAMAGES>] .
  with:
    precision: 0.5
- label: DAMAGES
  slot: injured
  kind: full
  match: said [<DAMAGES>]
  with:
    precision: 0.5
- label: DAMAGES
  slot: injured
  kind: full
  match: there were [<DAMAGES>]
  with:
    precision: 0.5
- label: DAMAGES
  slot: injured
  kind: full
  match: '[<DAMAGES>] .'
  with:
    precision: 0.44
- label: DAMAGES
  slot: injured
  kind: full
  match: ^ [<DAMAGES>]
  with:
    precision: 0.41
- label: DAMAGES
  slot: injured
  kind: shape
  match: '[<DAMAGES>]'
  with:
    precision: 0.36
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
- label: DAMAGES
  slot: injured
  kind: soft
  match: '[<DAMAGES>] ~4 <like_residents>'
  with:
    precision: 0.67
- label: LINE
  slot: line
  kind: full
  match: '[<LINE>] <EVENT_TYPE>'
  with:
    precision: 0.88
- label: LINE
  slot: line
  kind: full
  match: ^ the [<LINE>]
  with:
    precision: 0.86
- label: LINE
  slot: line
  kind: full
  match: ^ [<LINE>]
  with:
    precision: 0.83
- label: LINE
  slot: line
  kind: full
  match: '[<LINE>] ,'
  with:
    precision: 0.71
- label: LINE
  slot: line
  kind: full
  match: '[<LINE>] train'
  with:
    precision: 0.67
- label: LINE
  slot: line
  kind: full
  match: the [<LINE>]
  with:
    precision: 0.65
- label: LINE
  slot: line
  kind: shape
  match: '[<LINE>]'
  with:
    precision: 0.7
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
  match: '[<OPERATOR>] <TRAIN>'
  with:
    precision: 0.88
- label: OPERATOR
  slot: operator
  kind: full
  match: by [<OPERATOR>]
  with:
    precision: 0.86
- label: OPERATOR
  slot: operator
  kind: full
  match: '[<OPERATOR>] train'
  with:
    precision: 0.83
- label: OPERATOR
  slot: operator
  kind: full
  match: '[<OPERATOR>] said'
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
  match: '[<OPERATOR>] ,'
  with:
    precision: 0.77
- label: OPERATOR
  slot: operator
  kind: full
  match: ^ [<OPERATOR>]
  with:
    precision: 0.76
- label: OPERATOR
  slot: operator
  kind: full
  match: the [<OPERATOR>]
  with:
    precision: 0.67
- label: OPERATOR
  slot: operator
  kind: shape
  match: '[<OPERATOR>]'
  with:
    precision: 0.77
- label: OPERATOR
  slot: operator
  kind: soft
  match: <like_operated> ~4 [<OPERATOR>]
  with:
    precision: 0.8
- label: OPERATOR
  slot: operator
  kind: soft
  match: '[<OPERATOR>] ~4 <like_near>'
  with:
    precision: 0.8
- label: OPERATOR
  slot: operator
  kind: soft
  match: '[<OPERATOR>] ~4 <like_carrying>'
  with:
    precision: 0.75
- label: OPERATOR
  slot: operator
  kind: soft
  match: <like_head> ~4 [<OPERATOR>]
  with:
    precision: 0.67
- label: LOCATION
  slot: origin
  kind: full
  match: <like_travelling> from [<LOCATION>]
  with:
    precision: 0.88
- label: LOCATION
  slot: origin
  kind: full
  match: '[<LOCATION>] to <LOCATION>'
  with:
    precision: 0.84
- label: LOCATION
  slot: origin
  kind: full
  match: <like_left> [<LOCATION>]
  with:
    precision: 0.8
- label: LOCATION
  slot: origin
  kind: full
  match: from [<LOCATION>] , <LOCATION>
  with:
    precision: 0.75
- label: LOCATION
  slot: origin
  kind: full
  match: train from [<LOCATION>]
  with:
    precision: 0.5
- label: LOCATION
  slot: origin
  kind: full
  match: from [<LOCATION>]
  with:
    precision: 0.48
- label: LOCATION
  slot: origin
  kind: shape
  match: '[<LOCATION>]'
  with:
    precision: 0.11
- label: LOCATION
  slot: origin
  kind: soft
  match: <like_left> ~4 [<LOCATION>]
  with:
    precision: 0.83
- label: LOCATION
  slot: origin
  kind: soft
  match: <like_travelling> ~4 [<LOCATION>]
  with:
    precision: 0.8
- label: LOCATION
  slot: origin
  kind: soft
  match: <like_hauling> ~4 [<LOCATION>]
  with:
    precision: 0.75
- label: LOCATION
  slot: origin
  kind: soft
  match: <like_carrying> ~4 [<LOCATION>]
  with:
    precision: 0.5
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
    precision: 0.78
- label: PEOPLE
  slot: passengers
  kind: full
  match: <like_carrying> [<PEOPLE>] from
  with:
    precision: 0.75
- label: PEOPLE
  slot: passengers
  kind: full
  match: the [<PEOPLE>] were
  with:
    precision: 0.75
- label: PEOPLE
  slot: passengers
  kind: full
  match: with [<PEOPLE>]
  with:
    precision: 0.71
- label: PEOPLE
  slot: passengers
  kind: full
  match: '[<PEOPLE>] were'
  with:
    precision: 0.67
- label: PEOPLE
  slot: passengers
  kind: full
  match: <like_carrying> [<PEOPLE>]
  with:
    precision: 0.62
- label: PEOPLE
  slot: passengers
  kind: full
  match: '[<PEOPLE>] .'
  with:
    precision: 0.58
- label: PEOPLE
  slot: passengers
  kind: full
  match: '[<PEOPLE>] ,'
  with:
    precision: 0.56
- label: PEOPLE
  slot: passengers
  kind: shape
  match: '[<PEOPLE>]'
  with:
    precision: 0.51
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
- label: PEOPLE
  slot: passengers
  kind: soft
  match: <like_carrying> ~4 [<PEOPLE>]
  with:
    precision: 0.62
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
    precision: 0.93
- label: LOCATION
  slot: place
  kind: full
  match: <like_crossing> in [<LOCATION>]
  with:
    precision: 0.83
- label: LOCATION
  slot: place
  kind: full
  match: <LOCATION> in [<LOCATION>]
  with:
    precision: 0.8
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] <like_station>'
  with:
    precision: 0.8
- label: LOCATION
  slot: place
  kind: full
  match: at [<LOCATION>] ,
  with:
    precision: 0.8
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] on'
  with:
    precision: 0.78
- label: LOCATION
  slot: place
  kind: full
  match: in [<LOCATION>] <DATE>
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
  match: ', in [<LOCATION>]'
  with:
    precision: 0.67
- label: LOCATION
  slot: place
  kind: full
  match: in [<LOCATION>] $
  with:
    precision: 0.62
- label: LOCATION
  slot: place
  kind: full
  match: <EVENT_TYPE> in [<LOCATION>]
  with:
    precision: 0.61
- label: LOCATION
  slot: place
  kind: full
  match: <like_near> <LOCATION> , [<LOCATION>] ,
  with:
    precision: 0.6
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] <like_early> on'
  with:
    precision: 0.6
- label: LOCATION
  slot: place
  kind: full
  match: in [<LOCATION>]
  with:
    precision: 0.53
- label: LOCATION
  slot: place
  kind: full
  match: <like_near> <LOCATION> , [<LOCATION>]
  with:
    precision: 0.5
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] , <LOCATION>'
  with:
    precision: 0.45
- label: LOCATION
  slot: place
  kind: full
  match: <LOCATION> , [<LOCATION>] ,
  with:
    precision: 0.45
- label: LOCATION
  slot: place
  kind: full
  match: of [<LOCATION>]
  with:
    precision: 0.45
- label: LOCATION
  slot: place
  kind: shape
  match: '[<LOCATION>]'
  with:
    precision: 0.29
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
    precision: 0.93
- label: LOCATION
  slot: place
  kind: soft
  match: <like_crossing> ~4 [<LOCATION>]
  with:
    precision: 0.86
- label: LOCATION
  slot: place
  kind: soft
  match: '[<LOCATION>] ~4 <like_station>'
  with:
    precision: 0.8
- label: LOCATION
  slot: place
  kind: soft
  match: <like_bend> ~4 [<LOCATION>]
  with:
    precision: 0.8
- label: LOCATION
  slot: place
  kind: soft
  match: <like_station> ~4 [<LOCATION>]
  with:
    precision: 0.75
- label: LOCATION
  slot: place
  kind: soft
  match: <like_north> ~4 [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: place
  kind: soft
  match: '[<NAME>] ~4 <like_station>'
  with:
    precision: 0.5
- label: PEOPLE
  slot: survivors
  kind: full
  match: '[<PEOPLE>] , a'
  with:
    precision: 0.67
- label: PEOPLE
  slot: survivors
  kind: shape
  match: '[<PEOPLE>]'
  with:
    precision: 0.16
- label: PEOPLE
  slot: survivors
  kind: soft
  match: '[<PEOPLE>] ~4 <like_embankment>'
  with:
    precision: 0.67
- label: TRAIN
  slot: train_type
  kind: full
  match: a [<TRAIN>]
  with:
    precision: 0.96
- label: TRAIN
  slot: train_type
  kind: full
  match: <NAME> [<TRAIN>]
  with:
    precision: 0.93
- label: TRAIN
  slot: train_type
  kind: full
  match: <OPERATOR> [<TRAIN>]
  with:
    precision: 0.88
- label: TRAIN
  slot: train_type
  kind: full
  match: '[<TRAIN>] <EVENT_TYPE>'
  with:
    precision: 0.87
- label: TRAIN
  slot: train_type
  kind: full
  match: an [<TRAIN>]
  with:
    precision: 0.83
- label: TRAIN
  slot: train_type
  kind: full
  match: '[<TRAIN>] was'
  with:
    precision: 0.8
- label: TRAIN
  slot: train_type
  kind: shape
  match: '[<TRAIN>]'
  with:
    precision: 0.84
- label: TRAIN
  slot: train_type
  kind: soft
  match: '[<TRAIN>] ~4 <like_near>'
  with:
    precision: 0.86
- label: TRAIN
  slot: train_type
  kind: soft
  match: '[<TRAIN>] ~4 <like_travelling>'
  with:
    precision: 0.8
- label: TRAIN
  slot: train_type
  kind: soft
  match: '[<TRAIN>] ~4 <like_bend>'
  with:
    precision: 0.75
- label: TRAIN
  slot: train_type
  kind: soft
  match: '[<TRAIN>] ~4 <like_station>'
  with:
    precision: 0.67
