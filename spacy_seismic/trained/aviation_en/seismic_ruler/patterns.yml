# Learnt patterns, in the syntax of written ones. An edit takes effect when the pipeline is loaded.
# `term` and `phrase` rules read the words. In the others, <LABEL> is an entity, a term or a name.
# `precision` is the share of a rule's matches in the examples that were right.
words:
  like_plane: plane|jet|helicopter
  like_near: near|outside
  like_carrying: carrying|carried
  like_field: field|takeoff|mountains|north|sea|south
  like_operated: operated|belonging
  like_taken: taken|set
  like_aboard: aboard
  like_bound: bound
  like_cause: cause
  like_early: early
  like_late: late
  like_passenger: passenger|cargo
  like_reported: reported
  like_taking: taking
  like_arriving: arriving
  like_authorities: authorities
  like_fighter: fighter
  like_province: province|district
  like_suspected: suspected
  like_central: central|northern|southern
  like_departing: departing
  like_heading: heading
  like_recovered: recovered
  like_returning: returning
rules:
- label: EVENT_TYPE
  slot: accident_type
  kind: term
  match: crashed | crashes
  with:
    precision: 1.0
- label: EVENT_TYPE
  slot: accident_type
  kind: term
  match: came down | crash | emergency landing | went down
  with:
    precision: 0.8
- label: EVENT_TYPE
  slot: accident_type
  kind: term
  match: caught fire | collide | crash landed | crash lands | plunged | shot down | veered off the runway
  with:
    precision: 0.6
- label: EVENT_TYPE
  slot: accident_type
  kind: term
  match: collided
  with:
    precision: 0.4
- label: EVENT_TYPE
  slot: accident_type
  kind: phrase
  match: belly landing | belly lands | breaks apart | broke apart | burst into flames | bursts into flames
    | catches fire | clipped | clips | collided in mid air | collision | disappeared | ditched | fell
    | flips | forced landing | goes down | hard landing | left the runway | nosedived | overran the runway
    | overruns runway | overshoots runway | overshot the runway | overturned | plunges | ran off the end
    of a runway | skidded off | skidded off the runway | slammed into a mountainside | slid off the runway
    | veers off runway
  with:
    precision: 0.4
- label: AIRCRAFT
  slot: aircraft
  kind: phrase
  match: airbus a 319 | boeing 737 | twin otter
  with:
    precision: 0.6
- label: AIRCRAFT
  slot: aircraft
  kind: phrase
  match: 737 800 | a 320 | a 321 | agustawestland aw 139 | airbus a 300 | airbus a 320 | airbus a 330
    | antonov an 12 | antonov an 26 | atr 42 | atr 72 | bac 1 11 | bae 146 | banner plane | beechcraft
    1900 | beechcraft king air | bell 206 | bell 412 | black hawk | blimp | boeing 727 | boeing 737 800
    | boeing 747 | boeing 757 | boeing 767 | boeing 777 300 | bombardier crj 200 | bombardier q 400 |
    buffalo | c 130 hercules | cessna 172 | cessna 208 | cessna citation | chinook | cirrus sr 22 | crop
    duster | dash 8 | dc 10 | de havilland beaver | dornier | embraer 120 | embraer 145 | embraer 190
    | embraer e 190 | eurocopter | eurocopter as 350 | f \/ a 18 | f 15 | fokker 27 | fokker 50 | glider
    | hercules | hornet | ilyushin il 18 | islander | kamov | learjet 45 | light aircraft | light plane
    | md 82 | md 88 | mi 171 | mv 22 osprey | piper cherokee | piper seneca | single engine plane | skydiving
    plane | small plane | spitfire | sukhoi superjet 100 | super hornets | super puma | tupolev | yak
    42
  with:
    precision: 0.4
- label: AIRCRAFT
  slot: aircraft
  kind: phrase
  match: otter | piper
  with:
    precision: 0.2
- label: AIRLINE
  slot: airline
  kind: phrase
  match: us airways
  with:
    precision: 0.6
- label: AIRLINE
  slot: airline
  kind: phrase
  match: aeroflot | air arabia | altiplano air | american airlines | andino airlines | bristow helicopters
    | caribbean airlines | caspian airlines | continental airlines | copperbelt airways | delta air lines
    | fedex | finnair | iberia | indonesian air force | iran air | island hopper helicopters | jetblue
    | kivu air cargo | klm | korean air | lifeline air | marine corps | nile star aviation | nordfrakt
    airlines | nypd | pakistan international airlines | pegasus airlines | prairie medflight | promech
    air | qantas | qantas airways | rift valley airways | roraima airways | ryanair | sahel air | sibaero
    airlines | songhua airlines | southwest | southwest airlines | spirit airlines | summit jet aviation
    | swahili airways | taku air | trans maldivian airways | trigana air | u . s . air force | u . s .
    navy | united airlines | united express | ups | visayas aviation | yeti airlines
  with:
    precision: 0.4
- label: AIRLINE
  slot: airline
  kind: phrase
  match: air force
  with:
    precision: 0.2
- label: CAUSE
  slot: cause
  kind: phrase
  match: pilot error
  with:
    precision: 0.8
- label: CAUSE
  slot: cause
  kind: phrase
  match: engine trouble | mechanical failure | oil leak | ran out of fuel | technical fault
  with:
    precision: 0.6
- label: CAUSE
  slot: cause
  kind: phrase
  match: bad weather | bird strike | birds were sucked into both engines | brakes failed | cabin loses
    pressure | clipped a power line | controller error | dense fog | electrical failure | electrical fault
    | engine cut out | engine failure | engine fire | engine quit | engine stalled | engines failed |
    fatigue | fire in the cargo hold | flaps were not extended | flight control problems | front landing
    gear collapsed | fumes in the cockpit | heavy downpour | heavy rain | heavy snow | high winds | hit
    a flock of geese | hit severe turbulence | ice on the runway | icing | lose a wing | loss of cabin
    pressure | lost power | low cloud | nose gear collapses | out of fuel | overloaded | poor weather
    | problems with both engines | rocket propelled grenade | rotor detached | smoke filled the cabin
    | snowstorm | striking gulls | strong crosswind | strong tailwind | strong winds | struck a power
    line | technical problem | thick fog | tire blew | uncontained engine failure | vibration in the tail
    rotor | wind shear
  with:
    precision: 0.4
- label: CAUSE
  slot: cause
  kind: phrase
  match: fog
  with:
    precision: 0.2
- label: PEOPLE
  slot: crew
  kind: phrase
  match: pilot
  with:
    value: 1
    precision: 0.2
- label: PEOPLE
  slot: crew
  kind: phrase
  match: killing both pilots | pilot and co pilot were killed | two crew | two crew members | two pilots
    | two pilots killed
  with:
    value: 2
    precision: 0.4
- label: PEOPLE
  slot: crew
  kind: phrase
  match: crew of three | three crew | three crew members | three were crew
  with:
    value: 3
    precision: 0.4
- label: PEOPLE
  slot: crew
  kind: phrase
  match: four crew members
  with:
    value: 4
    precision: 0.6
- label: PEOPLE
  slot: crew
  kind: phrase
  match: crew of four | four aviators
  with:
    value: 4
    precision: 0.4
- label: PEOPLE
  slot: crew
  kind: phrase
  match: four crew
  with:
    value: 4
    precision: 0.2
- label: PEOPLE
  slot: crew
  kind: phrase
  match: five crew members
  with:
    value: 5
    precision: 0.6
- label: PEOPLE
  slot: crew
  kind: phrase
  match: crew of five | five crew | killing five crewmen
  with:
    value: 5
    precision: 0.4
- label: PEOPLE
  slot: crew
  kind: phrase
  match: six crew
  with:
    value: 6
    precision: 0.6
- label: PEOPLE
  slot: crew
  kind: phrase
  match: six crew members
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
  match: eight crew
  with:
    value: 8
    precision: 0.4
- label: PEOPLE
  slot: crew
  kind: phrase
  match: nine crew members
  with:
    value: 9
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: no one was killed
  with:
    value: 0
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: a firefighter was killed | killing its pilot | killing the pilot | pilot killed | the pilot was
    killed
  with:
    value: 1
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: twelve killed | twelve soldiers were killed
  with:
    value: 12
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: killing both pilots | killing two people | two people died
  with:
    value: 2
    precision: 0.6
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: killing two marines | pilot and co pilot were killed | two dead | two people were killed | two
    pilots killed
  with:
    value: 2
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: three dead | three people died
  with:
    value: 3
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: thirty one people were killed
  with:
    value: 31
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: four people died | four people have died | killing four
  with:
    value: 4
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: five killed
  with:
    value: 5
    precision: 0.6
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: five people died | killing five crewmen | killing five officers
  with:
    value: 5
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: killing five
  with:
    value: 5
    precision: 0.2
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: killed six people | kills six | six dead | six people died | six people were killed
  with:
    value: 6
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: deaths of seven people | killing all seven people | killing seven | seven dead | seven service
    members were killed
  with:
    value: 7
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: eight bodies | eight feared dead | eight people died
  with:
    value: 8
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: killed nine people | nine dead | nine people on board died
  with:
    value: 9
    precision: 0.4
- label: LOCATION
  slot: destination
  kind: phrase
  match: alicante | aweil | ayacucho | baa atoll | baidoa | brooklyn | california | canary islands | charlotte
    | cleveland hopkins international airport | constantine | detroit | dushanbe | entebbe | floyd bennett
    field | fort lauderdale | helsinki | islamabad | izmir | jumla | juneau | kato | lagos | le touquet
    | little rock | los angeles | mbala | miami | montauk | muscat | naga | newark liberty international
    airport | nizhnevartovsk | north carolina | pasto | seoul | singapore | sochi | taipei | tenerife
    | tromso | uganda | van nuys | wamena | watonga | westchester county airport | yerevan
  with:
    precision: 0.4
- label: LOCATION
  slot: destination
  kind: phrase
  match: new jersey | newark
  with:
    precision: 0.2
- label: FLIGHT
  slot: flight_number
  kind: phrase
  match: 1208 | 134 | 1482 | 1549 | 1739 | 210 | 2207 | 318 | 331 | 447 | 4933 | 521 | 601 | 962 | ib
    4410 | pk 605 | qf 51 | su 1163
  with:
    precision: 0.4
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
  match: no one was hurt | no one was injured | nobody was hurt | nobody was injured
  with:
    value: 0
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: a teenager critically injured | a third was critically injured | injuring a third | one passenger
    was taken to a hospital | one person injured | the instructor was seriously injured
  with:
    value: 1
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: eleven injured
  with:
    value: 11
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: fourteen people suffered minor injuries
  with:
    value: 14
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: both were treated for minor injuries | injuring two others | two farmers were injured | two injured
    | two were injured | two wounded
  with:
    value: 2
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: twenty two people were hurt
  with:
    value: 22
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: three people were hurt | three suffered minor injuries
  with:
    value: 3
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: four were treated for minor injuries
  with:
    value: 4
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: five people were injured
  with:
    value: 5
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: eight people were injured
  with:
    value: 8
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: nine people were slightly hurt | nine were injured
  with:
    value: 9
    precision: 0.4
- label: LOCATION
  slot: origin
  kind: phrase
  match: cebu
  with:
    precision: 0.6
- label: LOCATION
  slot: origin
  kind: phrase
  match: atlanta | biggin hill | boston | brisbane | cochabamba | dallas | dallas \/ fort worth international
    airport | dar es salaam | farmingdale | gilgit | greenville | harbin | jakarta | jayapura | jfk |
    jfk airport | juba | julius nyerere international airport | kentucky | kisangani | kochi | laguardia
    | lima | linden airport | louisville | makhachkala | male | manchester | moscow | nairobi | nashville
    | naval air station oceana | ndola | nellis air force base | nepalgunj | ogle | oklahoma city | oslo
    | portland | republic airport | sao paulo | seville | tehran | temploux | tomsk | trabzon
  with:
    precision: 0.4
- label: LOCATION
  slot: origin
  kind: phrase
  match: brazil | denver | maine | newark
  with:
    precision: 0.2
- label: PEOPLE
  slot: passengers
  kind: phrase
  match: one passenger
  with:
    value: 1
    precision: 0.2
- label: PEOPLE
  slot: passengers
  kind: phrase
  match: ten passengers
  with:
    value: 10
    precision: 0.4
- label: PEOPLE
  slot: passengers
  kind: phrase
  match: two passengers
  with:
    value: 2
    precision: 0.4
- label: PEOPLE
  slot: passengers
  kind: phrase
  match: three people on board
  with:
    value: 3
    precision: 0.4
- label: PEOPLE
  slot: passengers
  kind: phrase
  match: four passengers
  with:
    value: 4
    precision: 0.4
- label: PEOPLE
  slot: passengers
  kind: phrase
  match: five passengers
  with:
    value: 5
    precision: 0.6
- label: PEOPLE
  slot: passengers
  kind: phrase
  match: five people aboard
  with:
    value: 5
    precision: 0.4
- label: PEOPLE
  slot: passengers
  kind: phrase
  match: six passengers
  with:
    value: 6
    precision: 0.6
- label: PEOPLE
  slot: passengers
  kind: phrase
  match: six officers on board
  with:
    value: 6
    precision: 0.4
- label: LOCATION
  slot: place
  kind: phrase
  match: alaska | arizona
  with:
    precision: 0.6
- label: LOCATION
  slot: place
  kind: phrase
  match: aberdeen | adnan menderes airport | adrar | amsterdam | arkansas | armonk | arusha | ashford
    | babylon | bagamoyo | baidoa | baltimore | bermuda | bordeaux | brooklyn | buffalo | california |
    caspian sea | castelo branco | cebu | chincoteague | cleveland hopkins international airport | colorado
    | dallas | dallas \/ fort worth international airport | dar es salaam | darwin | dubai | east java
    | gabon | goma | goma international airport | grand junction | greenville | hardin | hasselt | hawaii
    | heilongjiang | hilo | hong kong | hudson river | idaho | istanbul | izmir | jacmel | jamaica bay
    | jauja | jfk | jfk airport | jiamusi | jomsom | juba | juneau | kalikot | kano | kansai airport |
    kasama | kazan | kent | kingfisher | kiruna | laguardia airport | las vegas | linden | little rock
    | long island | mahdia | makhachkala | malang | maldives | mansehra | masbate | meiktila | memphis
    | middletown | montana | morocco | muscat | nakuru | namur | nevada | new jersey | newark liberty
    international airport | ngong | oklahoma | osaka | oslo | papua | papua new guinea | pasto | patchogue
    | port of spain | presque isle | reggane | san francisco | sandpoint | scottsdale | secaucus | serta
    | seville | siberia | sitka | south carolina | staten island | tabriz | tennessee | tomsk | trinidad
    | virginia | wardak | westchester | yaroslavl | zabul
  with:
    precision: 0.4
- label: LOCATION
  slot: place
  kind: phrase
  match: laguardia | maine | newark
  with:
    precision: 0.2
- label: PEOPLE
  slot: survivors
  kind: phrase
  match: no survivors
  with:
    value: 0
    precision: 0.6
- label: PEOPLE
  slot: survivors
  kind: phrase
  match: no one survived
  with:
    value: 0
    precision: 0.4
- label: PEOPLE
  slot: survivors
  kind: phrase
  match: lone survivor | one person survived | only survivor
  with:
    value: 1
    precision: 0.4
- label: PEOPLE
  slot: survivors
  kind: phrase
  match: twelve people survived
  with:
    value: 12
    precision: 0.4
- label: PEOPLE
  slot: survivors
  kind: phrase
  match: nineteen survivors
  with:
    value: 19
    precision: 0.4
- label: PEOPLE
  slot: survivors
  kind: phrase
  match: two survivors
  with:
    value: 2
    precision: 0.6
- label: PEOPLE
  slot: survivors
  kind: phrase
  match: four passengers survived
  with:
    value: 4
    precision: 0.4
- label: PEOPLE
  slot: survivors
  kind: phrase
  match: five survived
  with:
    value: 5
    precision: 0.4
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: <like_plane> [<EVENT_TYPE>]
  with:
    precision: 0.98
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] into'
  with:
    precision: 0.93
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] at'
  with:
    precision: 0.9
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] in a'
  with:
    precision: 0.86
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: the [<EVENT_TYPE>]
  with:
    precision: 0.86
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: it [<EVENT_TYPE>]
  with:
    precision: 0.83
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] on'
  with:
    precision: 0.82
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: an [<EVENT_TYPE>] in
  with:
    precision: 0.8
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] in'
  with:
    precision: 0.78
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] <like_near>'
  with:
    precision: 0.75
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: <LOCATION> [<EVENT_TYPE>]
  with:
    precision: 0.7
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: <AIRCRAFT> [<EVENT_TYPE>]
  with:
    precision: 0.67
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] after'
  with:
    precision: 0.5
- label: EVENT_TYPE
  slot: accident_type
  kind: shape
  match: '[<EVENT_TYPE>]'
  with:
    precision: 0.82
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: <like_plane> ~4 [<EVENT_TYPE>]
  with:
    precision: 0.98
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_field>'
  with:
    precision: 0.95
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_near>'
  with:
    precision: 0.83
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: <like_fighter> ~4 [<EVENT_TYPE>]
  with:
    precision: 0.75
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: <like_cause> ~4 [<EVENT_TYPE>]
  with:
    precision: 0.67
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_late>'
  with:
    precision: 0.67
- label: AIRCRAFT
  slot: aircraft
  kind: full
  match: the [<AIRCRAFT>]
  with:
    precision: 0.95
- label: AIRCRAFT
  slot: aircraft
  kind: full
  match: '[<AIRCRAFT>] had'
  with:
    precision: 0.75
- label: AIRCRAFT
  slot: aircraft
  kind: full
  match: the <AIRLINE> [<AIRCRAFT>]
  with:
    precision: 0.75
- label: AIRCRAFT
  slot: aircraft
  kind: full
  match: '[<AIRCRAFT>] <EVENT_TYPE>'
  with:
    precision: 0.67
- label: AIRCRAFT
  slot: aircraft
  kind: full
  match: an [<AIRCRAFT>]
  with:
    precision: 0.6
- label: AIRCRAFT
  slot: aircraft
  kind: full
  match: <AIRLINE> [<AIRCRAFT>]
  with:
    precision: 0.54
- label: AIRCRAFT
  slot: aircraft
  kind: full
  match: ', a [<AIRCRAFT>]'
  with:
    precision: 0.5
- label: AIRCRAFT
  slot: aircraft
  kind: full
  match: a [<AIRCRAFT>]
  with:
    precision: 0.48
- label: AIRCRAFT
  slot: aircraft
  kind: shape
  match: '[<AIRCRAFT>]'
  with:
    precision: 0.72
- label: AIRCRAFT
  slot: aircraft
  kind: soft
  match: '[<AIRCRAFT>] ~4 <like_operated>'
  with:
    precision: 0.86
- label: AIRCRAFT
  slot: aircraft
  kind: soft
  match: '[<AIRCRAFT>] ~4 <like_carrying>'
  with:
    precision: 0.83
- label: AIRCRAFT
  slot: aircraft
  kind: soft
  match: '[<AIRCRAFT>] ~4 <like_field>'
  with:
    precision: 0.8
- label: AIRCRAFT
  slot: aircraft
  kind: soft
  match: <like_plane> ~4 [<AIRCRAFT>]
  with:
    precision: 0.67
- label: AIRLINE
  slot: airline
  kind: full
  match: an [<AIRLINE>]
  with:
    precision: 0.83
- label: AIRLINE
  slot: airline
  kind: full
  match: by [<AIRLINE>] ,
  with:
    precision: 0.83
- label: AIRLINE
  slot: airline
  kind: full
  match: '[<AIRLINE>] ,'
  with:
    precision: 0.8
- label: AIRLINE
  slot: airline
  kind: full
  match: to [<AIRLINE>]
  with:
    precision: 0.8
- label: AIRLINE
  slot: airline
  kind: full
  match: '[<AIRLINE>] <like_plane>'
  with:
    precision: 0.79
- label: AIRLINE
  slot: airline
  kind: full
  match: <NAME> [<AIRLINE>]
  with:
    precision: 0.75
- label: AIRLINE
  slot: airline
  kind: full
  match: '[<AIRLINE>] flight'
  with:
    precision: 0.75
- label: AIRLINE
  slot: airline
  kind: full
  match: ^ [<AIRLINE>] <NAME>
  with:
    precision: 0.75
- label: AIRLINE
  slot: airline
  kind: full
  match: ^ the [<AIRLINE>] <AIRCRAFT>
  with:
    precision: 0.75
- label: AIRLINE
  slot: airline
  kind: full
  match: by [<AIRLINE>]
  with:
    precision: 0.73
- label: AIRLINE
  slot: airline
  kind: full
  match: '[<AIRLINE>] <AIRCRAFT>'
  with:
    precision: 0.54
- label: AIRLINE
  slot: airline
  kind: full
  match: ', [<AIRLINE>]'
  with:
    precision: 0.5
- label: AIRLINE
  slot: airline
  kind: full
  match: the [<AIRLINE>]
  with:
    precision: 0.43
- label: AIRLINE
  slot: airline
  kind: shape
  match: '[<AIRLINE>]'
  with:
    precision: 0.64
- label: AIRLINE
  slot: airline
  kind: soft
  match: '[<AIRLINE>] ~4 <like_plane>'
  with:
    precision: 0.8
- label: AIRLINE
  slot: airline
  kind: soft
  match: <like_operated> ~4 [<AIRLINE>]
  with:
    precision: 0.78
- label: AIRLINE
  slot: airline
  kind: soft
  match: '[<AIRLINE>] ~4 <like_near>'
  with:
    precision: 0.75
- label: AIRLINE
  slot: airline
  kind: soft
  match: <like_plane> ~4 [<AIRLINE>]
  with:
    precision: 0.67
- label: AIRLINE
  slot: airline
  kind: soft
  match: '[<AIRLINE>] ~4 <like_taking>'
  with:
    precision: 0.67
- label: AIRLINE
  slot: airline
  kind: soft
  match: '[<AIRLINE>] ~4 <like_bound>'
  with:
    precision: 0.5
- label: CAUSE
  slot: cause
  kind: full
  match: after [<CAUSE>]
  with:
    precision: 0.86
- label: CAUSE
  slot: cause
  kind: full
  match: an [<CAUSE>]
  with:
    precision: 0.83
- label: CAUSE
  slot: cause
  kind: full
  match: that [<CAUSE>]
  with:
    precision: 0.83
- label: CAUSE
  slot: cause
  kind: full
  match: '[<CAUSE>] .'
  with:
    precision: 0.81
- label: CAUSE
  slot: cause
  kind: full
  match: '[<CAUSE>] , the'
  with:
    precision: 0.8
- label: CAUSE
  slot: cause
  kind: full
  match: '[<CAUSE>] ,'
  with:
    precision: 0.77
- label: CAUSE
  slot: cause
  kind: full
  match: in [<CAUSE>]
  with:
    precision: 0.75
- label: CAUSE
  slot: cause
  kind: full
  match: said [<CAUSE>]
  with:
    precision: 0.75
- label: CAUSE
  slot: cause
  kind: full
  match: a [<CAUSE>]
  with:
    precision: 0.73
- label: CAUSE
  slot: cause
  kind: full
  match: '[<CAUSE>] and'
  with:
    precision: 0.71
- label: CAUSE
  slot: cause
  kind: full
  match: '[<CAUSE>] before'
  with:
    precision: 0.67
- label: CAUSE
  slot: cause
  kind: full
  match: '[<CAUSE>] at'
  with:
    precision: 0.5
- label: CAUSE
  slot: cause
  kind: full
  match: ^ [<CAUSE>]
  with:
    precision: 0.5
- label: CAUSE
  slot: cause
  kind: shape
  match: '[<CAUSE>]'
  with:
    precision: 0.77
- label: CAUSE
  slot: cause
  kind: soft
  match: '[<CAUSE>] ~4 <like_suspected>'
  with:
    precision: 0.75
- label: CAUSE
  slot: cause
  kind: soft
  match: <like_plane> ~4 [<CAUSE>]
  with:
    precision: 0.7
- label: CAUSE
  slot: cause
  kind: soft
  match: <like_reported> ~4 [<CAUSE>]
  with:
    precision: 0.67
- label: PEOPLE
  slot: crew
  kind: full
  match: <PEOPLE> and [<PEOPLE>]
  with:
    precision: 0.95
- label: PEOPLE
  slot: crew
  kind: full
  match: a [<PEOPLE>]
  with:
    precision: 0.75
- label: PEOPLE
  slot: crew
  kind: full
  match: <DATE> , [<DAMAGES>] ,
  with:
    precision: 0.5
- label: PEOPLE
  slot: crew
  kind: shape
  match: '[<PEOPLE>]'
  with:
    precision: 0.3
- label: PEOPLE
  slot: crew
  kind: shape
  match: '[<DAMAGES>]'
  with:
    precision: 0.04
- label: DATE
  slot: date
  kind: full
  match: '[<DATE>] when'
  with:
    precision: 0.83
- label: DATE
  slot: date
  kind: full
  match: in <LOCATION> [<DATE>]
  with:
    precision: 0.83
- label: DATE
  slot: date
  kind: full
  match: on [<DATE>] , <DAMAGES>
  with:
    precision: 0.83
- label: DATE
  slot: date
  kind: full
  match: <LOCATION> [<DATE>]
  with:
    precision: 0.82
- label: DATE
  slot: date
  kind: full
  match: <LOCATION> on [<DATE>] ,
  with:
    precision: 0.81
- label: DATE
  slot: date
  kind: full
  match: on [<DATE>] ,
  with:
    precision: 0.8
- label: DATE
  slot: date
  kind: full
  match: '[<DATE>] ''s'
  with:
    precision: 0.8
- label: DATE
  slot: date
  kind: full
  match: ', on [<DATE>]'
  with:
    precision: 0.75
- label: DATE
  slot: date
  kind: full
  match: <LOCATION> <like_early> [<DATE>]
  with:
    precision: 0.75
- label: DATE
  slot: date
  kind: full
  match: <LOCATION> on [<DATE>]
  with:
    precision: 0.73
- label: DATE
  slot: date
  kind: full
  match: '[<DATE>] after'
  with:
    precision: 0.7
- label: DATE
  slot: date
  kind: full
  match: <EVENT_TYPE> on [<DATE>]
  with:
    precision: 0.67
- label: DATE
  slot: date
  kind: full
  match: <LOCATION> <like_late> [<DATE>]
  with:
    precision: 0.67
- label: DATE
  slot: date
  kind: full
  match: on [<DATE>]
  with:
    precision: 0.62
- label: DATE
  slot: date
  kind: shape
  match: '[<DATE>]'
  with:
    precision: 0.49
- label: DATE
  slot: date
  kind: soft
  match: '[<DATE>] ~4 <like_plane>'
  with:
    precision: 0.83
- label: DATE
  slot: date
  kind: soft
  match: <like_field> ~4 [<DATE>]
  with:
    precision: 0.83
- label: DATE
  slot: date
  kind: soft
  match: <like_near> ~4 [<DATE>]
  with:
    precision: 0.8
- label: DATE
  slot: date
  kind: soft
  match: <like_early> ~4 [<DATE>]
  with:
    precision: 0.8
- label: DATE
  slot: date
  kind: soft
  match: <like_plane> ~4 [<DATE>]
  with:
    precision: 0.75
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
    precision: 0.6
- label: DAMAGES
  slot: deaths
  kind: full
  match: ', [<DAMAGES>] ,'
  with:
    precision: 0.83
- label: DAMAGES
  slot: deaths
  kind: full
  match: '[<DAMAGES>] $'
  with:
    precision: 0.8
- label: DAMAGES
  slot: deaths
  kind: full
  match: <DATE> , [<DAMAGES>]
  with:
    precision: 0.8
- label: DAMAGES
  slot: deaths
  kind: full
  match: ', [<DAMAGES>] and'
  with:
    precision: 0.8
- label: DAMAGES
  slot: deaths
  kind: full
  match: '[<DAMAGES>] on board'
  with:
    precision: 0.75
- label: DAMAGES
  slot: deaths
  kind: full
  match: ', and [<DAMAGES>] ,'
  with:
    precision: 0.75
- label: DAMAGES
  slot: deaths
  kind: full
  match: '[<DAMAGES>] and'
  with:
    precision: 0.69
- label: DAMAGES
  slot: deaths
  kind: full
  match: '[<DAMAGES>] have been <like_recovered>'
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: full
  match: '[<DAMAGES>] on <DATE>'
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: full
  match: ^ [<DAMAGES>] after
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: full
  match: of the [<DAMAGES>]
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: full
  match: '[<DAMAGES>] when a <word> <like_plane>'
  with:
    precision: 0.6
- label: DAMAGES
  slot: deaths
  kind: full
  match: the [<DAMAGES>]
  with:
    precision: 0.57
- label: DAMAGES
  slot: deaths
  kind: full
  match: '[<DAMAGES>] in'
  with:
    precision: 0.55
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
    precision: 0.46
- label: DAMAGES
  slot: deaths
  kind: soft
  match: <like_plane> ~4 [<DAMAGES>]
  with:
    precision: 0.86
- label: DAMAGES
  slot: deaths
  kind: soft
  match: <like_central> ~4 [<DAMAGES>]
  with:
    precision: 0.75
- label: DAMAGES
  slot: deaths
  kind: soft
  match: '[<DAMAGES>] ~4 <like_passenger>'
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: soft
  match: '[<DAMAGES>] ~4 <like_recovered>'
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: soft
  match: '[<DAMAGES>] ~4 <like_plane>'
  with:
    precision: 0.55
- label: LOCATION
  slot: destination
  kind: full
  match: for [<LOCATION>]
  with:
    precision: 0.85
- label: LOCATION
  slot: destination
  kind: full
  match: <LOCATION> to [<LOCATION>]
  with:
    precision: 0.83
- label: LOCATION
  slot: destination
  kind: full
  match: <like_departing> <LOCATION> for <LOCATION> , [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: destination
  kind: full
  match: <like_returning> to [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: destination
  kind: full
  match: '[<LOCATION>] from <LOCATION>'
  with:
    precision: 0.67
- label: LOCATION
  slot: destination
  kind: full
  match: to [<LOCATION>]
  with:
    precision: 0.59
- label: LOCATION
  slot: destination
  kind: full
  match: ', [<LOCATION>] .'
  with:
    precision: 0.43
- label: LOCATION
  slot: destination
  kind: shape
  match: '[<LOCATION>]'
  with:
    precision: 0.11
- label: LOCATION
  slot: destination
  kind: soft
  match: <like_heading> ~4 [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: destination
  kind: soft
  match: <like_returning> ~4 [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: destination
  kind: soft
  match: <like_bound> ~4 [<LOCATION>]
  with:
    precision: 0.6
- label: FLIGHT
  slot: flight_number
  kind: full
  match: flight [<FLIGHT>]
  with:
    precision: 0.88
- label: FLIGHT
  slot: flight_number
  kind: full
  match: '[<FLIGHT>] had'
  with:
    precision: 0.75
- label: FLIGHT
  slot: flight_number
  kind: full
  match: <NAME> [<FLIGHT>]
  with:
    precision: 0.64
- label: FLIGHT
  slot: flight_number
  kind: shape
  match: '[<FLIGHT>]'
  with:
    precision: 0.78
- label: FLIGHT
  slot: flight_number
  kind: soft
  match: '[<FLIGHT>] ~4 <like_arriving>'
  with:
    precision: 0.67
- label: DAMAGES
  slot: injured
  kind: full
  match: <DAMAGES> and [<DAMAGES>]
  with:
    precision: 0.67
- label: DAMAGES
  slot: injured
  kind: full
  match: <TIME> [<DAMAGES>]
  with:
    precision: 0.67
- label: DAMAGES
  slot: injured
  kind: full
  match: '[<DAMAGES>] , <COUNT>'
  with:
    precision: 0.67
- label: DAMAGES
  slot: injured
  kind: full
  match: '[<DAMAGES>] , <like_authorities>'
  with:
    precision: 0.67
- label: DAMAGES
  slot: injured
  kind: full
  match: '[<DAMAGES>] on the'
  with:
    precision: 0.67
- label: DAMAGES
  slot: injured
  kind: full
  match: says [<DAMAGES>]
  with:
    precision: 0.67
- label: DAMAGES
  slot: injured
  kind: full
  match: there were [<DAMAGES>]
  with:
    precision: 0.67
- label: DAMAGES
  slot: injured
  kind: full
  match: ^ [<DAMAGES>] ,
  with:
    precision: 0.6
- label: DAMAGES
  slot: injured
  kind: full
  match: and [<DAMAGES>] .
  with:
    precision: 0.57
- label: DAMAGES
  slot: injured
  kind: full
  match: '[<DAMAGES>] ,'
  with:
    precision: 0.52
- label: DAMAGES
  slot: injured
  kind: shape
  match: '[<DAMAGES>]'
  with:
    precision: 0.26
- label: LOCATION
  slot: origin
  kind: full
  match: off from [<LOCATION>]
  with:
    precision: 0.89
- label: LOCATION
  slot: origin
  kind: full
  match: '[<LOCATION>] to <LOCATION>'
  with:
    precision: 0.83
- label: LOCATION
  slot: origin
  kind: full
  match: <like_arriving> from [<LOCATION>]
  with:
    precision: 0.75
- label: LOCATION
  slot: origin
  kind: full
  match: '[<LOCATION>] for <LOCATION>'
  with:
    precision: 0.75
- label: LOCATION
  slot: origin
  kind: full
  match: from [<LOCATION>] with
  with:
    precision: 0.75
- label: LOCATION
  slot: origin
  kind: full
  match: <LOCATION> from [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: origin
  kind: full
  match: '[<LOCATION>] to a'
  with:
    precision: 0.67
- label: LOCATION
  slot: origin
  kind: full
  match: left [<LOCATION>]
  with:
    precision: 0.5
- label: LOCATION
  slot: origin
  kind: full
  match: out of [<LOCATION>]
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
  kind: full
  match: '[<LOCATION>] with'
  with:
    precision: 0.45
- label: LOCATION
  slot: origin
  kind: shape
  match: '[<LOCATION>]'
  with:
    precision: 0.11
- label: LOCATION
  slot: origin
  kind: soft
  match: <like_arriving> ~4 [<LOCATION>]
  with:
    precision: 0.75
- label: LOCATION
  slot: origin
  kind: soft
  match: <like_taken> ~4 [<LOCATION>]
  with:
    precision: 0.71
- label: LOCATION
  slot: origin
  kind: soft
  match: <like_carrying> ~4 [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: origin
  kind: soft
  match: <like_departing> ~4 [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: origin
  kind: soft
  match: <like_taking> ~4 [<LOCATION>]
  with:
    precision: 0.6
- label: PEOPLE
  slot: passengers
  kind: full
  match: '[<PEOPLE>] and <PEOPLE>'
  with:
    precision: 0.95
- label: PEOPLE
  slot: passengers
  kind: full
  match: '[<PEOPLE>] and'
  with:
    precision: 0.89
- label: PEOPLE
  slot: passengers
  kind: full
  match: had [<PEOPLE>]
  with:
    precision: 0.88
- label: PEOPLE
  slot: passengers
  kind: full
  match: with [<PEOPLE>]
  with:
    precision: 0.75
- label: PEOPLE
  slot: passengers
  kind: full
  match: of the [<PEOPLE>]
  with:
    precision: 0.75
- label: PEOPLE
  slot: passengers
  kind: full
  match: the [<PEOPLE>]
  with:
    precision: 0.6
- label: PEOPLE
  slot: passengers
  kind: full
  match: with [<COUNT>]
  with:
    precision: 0.4
- label: PEOPLE
  slot: passengers
  kind: shape
  match: '[<PEOPLE>]'
  with:
    precision: 0.43
- label: PEOPLE
  slot: passengers
  kind: shape
  match: '[<COUNT>]'
  with:
    precision: 0.03
- label: PEOPLE
  slot: passengers
  kind: soft
  match: <like_carrying> ~4 [<PEOPLE>]
  with:
    precision: 0.85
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
  match: <EVENT_TYPE> at [<LOCATION>]
  with:
    precision: 0.88
- label: LOCATION
  slot: place
  kind: full
  match: <like_field> <like_near> [<LOCATION>]
  with:
    precision: 0.88
- label: LOCATION
  slot: place
  kind: full
  match: <like_near> [<LOCATION>]
  with:
    precision: 0.86
- label: LOCATION
  slot: place
  kind: full
  match: in [<LOCATION>] <DATE>
  with:
    precision: 0.83
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] after <CAUSE>'
  with:
    precision: 0.8
- label: LOCATION
  slot: place
  kind: full
  match: <like_plane> <EVENT_TYPE> in [<LOCATION>]
  with:
    precision: 0.75
- label: LOCATION
  slot: place
  kind: full
  match: ', [<LOCATION>] , on'
  with:
    precision: 0.75
- label: LOCATION
  slot: place
  kind: full
  match: ', in [<LOCATION>] <like_province>'
  with:
    precision: 0.75
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] <like_early> <DATE>'
  with:
    precision: 0.75
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] <like_province> .'
  with:
    precision: 0.75
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] , <DAMAGES>'
  with:
    precision: 0.71
- label: LOCATION
  slot: place
  kind: full
  match: at [<LOCATION>]
  with:
    precision: 0.69
- label: LOCATION
  slot: place
  kind: full
  match: <EVENT_TYPE> in [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: place
  kind: full
  match: off [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: place
  kind: full
  match: <EVENT_TYPE> into [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: place
  kind: full
  match: <EVENT_TYPE> on [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: place
  kind: full
  match: <like_field> of [<LOCATION>]
  with:
    precision: 0.6
- label: LOCATION
  slot: place
  kind: full
  match: airport in [<LOCATION>]
  with:
    precision: 0.6
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] on <DATE>'
  with:
    precision: 0.5
- label: LOCATION
  slot: place
  kind: full
  match: ', [<LOCATION>] ,'
  with:
    precision: 0.5
- label: LOCATION
  slot: place
  kind: full
  match: of [<LOCATION>]
  with:
    precision: 0.47
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] ,'
  with:
    precision: 0.44
- label: LOCATION
  slot: place
  kind: shape
  match: '[<LOCATION>]'
  with:
    precision: 0.28
- label: LOCATION
  slot: place
  kind: soft
  match: <like_near> ~4 [<LOCATION>]
  with:
    precision: 0.86
- label: LOCATION
  slot: place
  kind: soft
  match: <like_field> ~4 [<LOCATION>]
  with:
    precision: 0.75
- label: LOCATION
  slot: place
  kind: soft
  match: '[<LOCATION>] ~4 <like_province>'
  with:
    precision: 0.71
- label: LOCATION
  slot: place
  kind: soft
  match: <like_plane> ~4 [<LOCATION>]
  with:
    precision: 0.69
- label: LOCATION
  slot: place
  kind: soft
  match: '[<LOCATION>] ~4 <like_early>'
  with:
    precision: 0.6
- label: LOCATION
  slot: place
  kind: soft
  match: <like_taking> ~4 [<LOCATION>]
  with:
    precision: 0.4
- label: PEOPLE
  slot: survivors
  kind: full
  match: all [<PEOPLE>]
  with:
    precision: 0.75
- label: PEOPLE
  slot: survivors
  kind: full
  match: ^ [<PEOPLE>] .
  with:
    precision: 0.67
- label: PEOPLE
  slot: survivors
  kind: full
  match: ^ [<PEOPLE>] and
  with:
    precision: 0.67
- label: PEOPLE
  slot: survivors
  kind: full
  match: ^ the [<PEOPLE>] ,
  with:
    precision: 0.67
- label: PEOPLE
  slot: survivors
  kind: shape
  match: '[<PEOPLE>]'
  with:
    precision: 0.19
