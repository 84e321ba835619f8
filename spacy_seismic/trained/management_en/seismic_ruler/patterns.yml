# Learnt patterns, in the syntax of written ones. An edit takes effect when the pipeline is loaded.
# `term` and `phrase` rules read the words. In the others, <LABEL> is an entity, a term or a name.
# `precision` is the share of a rule's matches in the examples that were right.
words:
  like_said: said|reported
  like_named: named|elected
  like_resigned: resigned
  like_succeeds: succeeds|succeeding|replaces
  like_appointed: appointed|director|hired|chosen|installed
  like_retired: retired|retiring|left|leaving|died
  like_subsidiary: subsidiary
  like_succeed: succeed|replace
  like_promoted: promoted
  like_effective: effective|effect
  like_replacing: replacing
  like_announced: announced
  like_founder: founder
  like_held: held|continues|reached|stays
  like_replaced: replaced
  like_resignation: resignation|vacant
  like_step: step|stepped
  like_title: title|position
  like_assumed: assumed
  like_place: place
  like_additional: additional
  like_following: following|principal
  like_insurer: insurer|maker|shipbuilder
  like_retirement: retirement
  like_serve: serve
  like_stepping: stepping|moved|relinquished
  like_based: based
  like_duties: duties|runs|oil|positions
  like_given: given
  like_join: join
  like_quarter: quarter|earnings|investor|settled
  like_removed: removed
  like_appointment: appointment|deputy
  like_chose: chose|member|picked
  like_goes: goes
  like_son: son
rules:
- label: ORGANIZATION
  slot: organization
  kind: phrase
  match: orbit inc
  with:
    precision: 0.6
- label: ORGANIZATION
  slot: organization
  kind: phrase
  match: aarbank | agrico brasil | albion television | alcott corp | aldgate insurance plc | altamont
    resources inc | amberley hospitality inc | amberly stores inc | american gauge co | american heritage
    funds inc | american relief fund | apex fastener co | arden laboratories inc | arden racing | argyle
    medical inc | ashcroft laboratories inc | ashgrove bancshares inc | ashgrove state bank | atlas freight
    corp | atlas gear corp | aurora assicurazioni spa | autowerk | avondale textile corp | axton controls
    inc | bayard drilling co | bayard trust co | beacon federal savings bank | bexley plc | bioquest laboratories
    inc | blair and tuttle | blue kettle soups | borough public library | bramwell industries inc | brantley
    corp | brightgas | brighton toys inc | brightside plc | brightwave inc | bristol controls inc | caldwell
    motor co | caldwell oil corp | caldwell pipeline | calloway port authority | cantrell pumps inc |
    capitol federal mortgage corp | captain jack 's inc | carlyle homes corp | cascade instrument corp
    | chandler aviation inc | coastal federal savings bank | cobalt mines ltd | comtran inc | consumer
    products group | continental alloys inc | copley homes inc | cordell packaging inc | corliss bancorp
    | cortex semiconductor corp | corvane | country oven | crane hill furniture inc | crown river | crown
    river corp | daehan mobile | daily ledger | dakota western bancorp | datavane corp | defense electronics
    | delmar foods inc | dover petroleum corp | dunmore | dunmore corp | dunmore international inc | dynaplex
    corp | eastham united | eastlake bancorp | eastvale national bank | electronics group | elkhorn mining
    co | ellery books inc | ellery grant and co | ellery publishing co | envirodyne labs inc | fairlane
    motor freight inc | fairlane products inc | fairway golf co | fennel bank | fennel wealth management
    | ferrostar | ferrovia sa | finch media corp | first calder corp | first capitol savings association
    | foxboro retail group inc | galt credit corp | galt manufacturing co | gamesmith | garland mills
    inc | garnet energy corp | garrison electric co | glencoe imports | golden plains milling co | granby
    mines ltd | great basin power co | gridiron league | gridline | hadley securities corp | halcyon media
    group inc | hale studios | halvern industries inc | hamlyn stores plc | hanseong corp | harbor art
    museum | harbor futures exchange | harbor transit museum | harlow 's | harmon drug stores inc | hartwell
    inc | helix instruments inc | helvag | hexagon retail inc | hollis steel corp | hollis wire products
    inc | holt and webb inc | hopper | hudson optical corp | imperial carpet mills inc | industrial coatings
    division | industrial group | inland grain corp | intercoast freight inc | ironwood corp | jolly works
    | kalahari resources | kanto display corp | kaplan towing | kessler china | kestrel aerospace corp
    | kestrel cargo | kestrel europe | kestrel missiles | keswick oil and gas ltd | keystone bank and
    trust co | kimball freight lines inc | kingsley marine products inc | kirby alloys inc | kirby metals
    corp | kowloon wharves ltd | kyoden | lakehead brewing co | lakeshore symphony | langdale holdings
    plc | langdon shoe co | laurentide paper inc | lindell airlines | linden press inc | lockhart manufacturing
    co | lombard mutual | lumex data corp | lyndon savings bank | marine products division | marlowe cosmetics
    inc | marlowe publishing co | marusei and co ltd | mayfield electronics corp | medway corp | mercator
    tours ltd | meridex inc | merit bancshares inc | metro cinemas corp | metrobanc | midland grain cooperative
    | minera altiplano sa | monarch life corp | nakashiro electric co ltd | national beverage cans inc
    | newell port authority | newgate bancorp inc | nippon seiko denki co ltd | nordhavn bank a \/ s |
    nordic paper oyj | nordvik ab | norland bank plc | northern states leasing corp | northfield university
    | northgate ballet | novacell inc | oakhurst chemical co | oakline pharmaceuticals inc | omniflex
    | omniflex inc | opticon inc | orbital foods inc | orion diagnostics inc | ormsby instruments inc
    | orrin steel co | ostsee vaerft a \/ s | pacer software inc | palmetto savings association | paragon
    realty trust | parkhurst national bank | pelham savings and loan association | pembroke foods corp
    | pennock paper co | penrose corp | pinewood energy corp | pinnacle grocers inc | pioneer valve co
    | pomelo computer | prairie bankers association | prairie terminals ltd | quillan inc | radnor chemical
    co | radnor coatings ltd | radnor plastics inc | radnor securities corp | real costa | redgum mining
    ltd | redwood plywood inc | rheintal bank ag | riverpak inc | riverside cement co | riverside parks
    conservancy | rockland specialty metals inc | royce tool corp | sampola | san remo bancorp | sandpiper
    oil plc | saxon trust co | seaboard mutual life insurance co | seaboard shipping | searchlight | selby
    drug stores inc | seneca glass corp | sierra micro devices inc | skylark airways | snapcart | solace
    america inc | solana hotels | sovalec sa | specialty retailing group | spectral imaging corp | stanhope
    textiles inc | stanwick cos inc | strathmore asset management ltd | streamly inc | suncrest airlines
    inc | talbot brands inc | talmadge corp | taphouse | tasman brewing ltd | tektra corp | telemetrix
    inc | telmar mobile | the loft collective | thorne business machines | thorne canada ltd | thorne
    optical corp | thread co | torrance freight lines | transplains railway co | tri county telephone
    co | tri state bottling | triad energy corp | trident marine corp | united carbide tools inc | united
    keystone bancshares inc | valdor | valemont pharmaceuticals | valley seed co | valu barn inc | vantage
    cable systems inc | vantor corp | verdant corp | verhoef lijnen nv | veritek systems inc | verity
    medical inc | vista play | warwick pump co | wavelength | westbrook industries inc | westfall bank
    \& co | westfall cement corp | wexford holdings inc | wexford leasing | wexford paper co | winslow
    furniture inc | winslow insurance group inc | world rowing union | yonder | zentra ag | zentron corp
    | zipcart
  with:
    precision: 0.4
- label: ORGANIZATION
  slot: organization
  kind: phrase
  match: calder capital | northgate | pomelo
  with:
    precision: 0.2
- label: PERSON
  slot: person_in
  kind: phrase
  match: colin ashby | nathan gold | ravi menon
  with:
    precision: 0.6
- label: PERSON
  slot: person_in
  kind: phrase
  match: ada fenwick | alan b . crowe | alan druce | alan frost | alice m . dorn | alice moreau | alicia
    brandon | allan pruett | alvin rusk | ames whitlock jr . | amy chase | anders holm | andre wallace
    | andrew lockhart | ann pickering | anne whitlock | anthony russo | arjun mehta | arnold weiss | arthur
    bell | arthur nagle | barry knox | beatriz romero | behrens | bell | berkman | bernard chu | bernard
    kopp | bianca ruggeri | bo sjogren | boyd langston | bud eakins | burnett | burton hale | byron kessel
    | byron tate | c . wendell hayes | carl rasmussen | carla mendez | carlos ibarra | carlos mena | carol
    whitten | catherine boyle | chris halvorsen | christine abbott | claire dumas | clark dunning | claudia
    renner | colin maybury | conrad weller | craig holt | curtis vandam | cyrus holt | dana ruiz | daniel
    okun | david cheung | david k . lund | dean albers | dean pruett | dennis calloway | dennis kowal
    | diane foss | diane kessler | donald reese | donald wojcik | donna pace | dora kent | douglas wray
    | dunn | dwight mercer | dyck | ed novotny | eddy | edgar lowe | edith moss | edward l . banning |
    elina salo | ellen cho | ellis ward | emil hruska | emil novak | eric stahl | erik dahl | erik lauritsen
    | eugene kramer | faber | fiona reid | fishman | foster lyman | frank novak | frederick abel | gabriel
    stern | gail norris | gareth poole | garrity | gary lund | gary prowse | gene albright | gerald ashe
    | gilles marchand | giorgio bellandi | gordon ives | gordon sinclair | grace kim | grace tull | graham
    stott | greg sandoval | gregory nash | grover pell | h . clay burnett | hal burgess | hannah voigt
    | harlan teague | harold voss | hartley | helen prager | helen ruiz | helen sandvik | henry cobb |
    hideo kurata | howard benn | howard finch | howard zane | hubert lang | ian macallister | ibarra |
    imran sheikh | ingrid olsen | ingrid solberg | ira kovacs | iris novak | ivan marlow | james d . hartley
    | jan verhoeven | janet orr | jean marc delorme | jeffrey kahn | jens holmgaard | jerome platt | jill
    harmon | joan petrie | joan prescott | joan sterling | joanne pike | joel marks | john t . reilly
    | jon petrakis | joon seo | jorge luis paredes | joseph p . hanlon | josh teller | joyce tanaka |
    judith amsel | judith crewe | julian reyes | kaisa aho | keith dolan | keith varley | ken ito | kenji
    arai | kenji ito | kenneth lisi | kevin o \' rourke | klaus dieter behrens | klaus reinholt | kramer
    | kyle brandt | lamar pugh | larry d . watts | larry shope | laura hayes | lawrence e . pohl | lazar
    brod | leah sandoval | lee strand | leland young | lena voight | leo tanaka | leonard sykes | leonard
    weiss | lester mayhew | lewis thorne | linda s . chao | lorne dyck | louis amato | lowell bascom |
    luis ortega | marcel dube | marco bellini | marcus leland | marcus webb | maria keane | mario conti
    | marion cates | mark delaney | mark ferrante | marta iglesias | martin szabo | marvin roth | marvin
    selby | mary ellen frost | masao ueki | matteo rossi | mei lin | mei lin tan | melvin straub | menon
    | mercer | michael j . hanlon | miles corwin | milo carlyle | milton szymanski | min park | miriam
    katz | morgan ives | myra feld | naomi feldman | ned alcott | neil faber | neil forsythe | neil oberg
    | nell avery | nicholas pappas | niels kragh | nigel frayne | nina patel | nina webb | nora finch
    | norma quill | norman sayer | norman tibbs | olivia marsh | olivier marchal | omar bell | omar siddiqui
    | ortega | orville jansen | oscar lindell | owen lasker | owen pruitt | owen stroh | paolo conti |
    paolo ferrante | park jae won | patricia dorrance | patrick dunn | patrick h . doyle | paula devlin
    | per lindgren | peter lerner | peter salerno | philip amory | philip brandeis | pierre gauthier |
    pieter botha | priscilla dunn | priya raman | r . thomas eddy jr | ralph odom | ralph sizemore | ralph
    tomkins | rasmussen | raul silva | ray chandler | raymond eckert | raymond ott | renee okafor | rex
    calloway | richard a . stroud | richard szabo | rick salazar | rita sung | roberta klein | roger tull
    | ronald beal | ronald p . weeks | ross kincaid | rossi | roy e . dutton | ruben soto | russell fenn
    | russell ide | ruth allard | ruth amory | ruth engel | sam okoye | samuel ortiz | samuel roth | sandra
    quist | sanjay rao | saul minkoff | scott ferrell | scott wheeler | sheila grant | siddiqui | silas
    dorr | simon lathbury | simon leake | sofia lindqvist | sol brenner | stanley okun | stanley urban
    | stefan brandt | stephen j . oakes | stephen ludlow | stephen murray | stern | stuart penn | susan
    abara | susan imrie | susan park | takeshi morioka | tanaka | ted carver | teller | teresa nguyen
    | terry coyle | tess aubrey | theresa malloy | thomas quill | thomas r . keel | timothy garrick |
    timothy shea | tobias kerr | tom ashworth | tom garrity | tom kinsey | tom rourke | tomas urrutia
    | ulrich baum | vera lindholm | vincent carbone | wade collier | walter j . sims | warren pell | warren
    pike | warren tice | wayne sobol | weeks | wei zhang | wendy roark | wes harlan | wilbur haas | wilma
    berg | yuji sakai | yuko mori | yvon roy
  with:
    precision: 0.4
- label: PERSON
  slot: person_in
  kind: phrase
  match: conti | haas | harlan | roth | roy
  with:
    precision: 0.2
- label: PERSON
  slot: person_out
  kind: phrase
  match: clifford ames
  with:
    precision: 0.6
- label: PERSON
  slot: person_out
  kind: phrase
  match: abe delmar | abel warwick | adele fontaine | aki rautio | alan frisch | alan wu | albert stroh
    | alberto sanz | aldo ferri | alice renn | allen roper | alvin rudd | alvin rusk | ames whitlock jr
    . | amory coolidge | amos winslow | amy roth | anders quill | angus reid | anthony rudge | anton reiter
    | arjun mehta | arnold weintraub | arthur lowe | averill | barry knox | basil thorne | bell | benn
    | bill hargreaves | bill sawchuk | billy ray tate | blount | boyd garland | brad lindqvist | brian
    castle | brian tolley | bruce hanley | bruce tait | bud eakins | calvin ross | carl immel | carl rasmussen
    | carla mendez | carol tibbs | charles denholm | charles noonan | chester boone | clive barker | cody
    marsh | colin ashby | colin maybury | dale hutchins | dale morrow | dana ruiz | daniel okun | darren
    mills | dean whitaker | deborah lord | denis aubert | dennis hart | dennis roark | derek moss | dieter
    falk | dieter voss | don whitley | douglas blount | douglas fenn | doyle sumner | duncan reese | dunning
    | dwight emery | earl dietz | ed novotny | edgar linden | edna friesen | edwin lacey | edwin p . marsh
    | eiji kondo | emil hruska | emile roche | emilio romero | eric nyberg | eric stahl | erik dahl |
    erik holm | erik lauritsen | everett winslow iii | ezra boyle | felix braun | fiona strachan | francis
    x . moran | franco rizzi | frank delgado | frank dill | frank iacono | frank toller | frost | gail
    hutton | gemma whitaker | gene hatcher | george enright | george lindell | george tull | gerald munn
    | gerald nunn | glenn harker | gordon leach | graham hewitt | grant kimball | gus lindahl | gus pappas
    | hal brenner | hannah voigt | harlan moss | harlan teague | harold voss | harvey stone | henri de
    brissac | henrik lund | henry cobb | herbert mayo | hiro tanabe | hiroshi endo | homer tull | howard
    teague | hubert cone | hubert lang | hugh dempsey | ida roth | ignacio ferran | irving hartwell |
    irving sachs | irwin sachs | ivan petrov | ivor daniels | j . warren pike | jack culpepper | jack
    tilley | james whitt | jasper wynn | joan mercer | joan tarr | jochen brandt | joel rabin | john stroud
    | joon seo | joseph p . hanlon | joseph quillan | josh teller | joy adler | jules roth | julian beck
    | julius stanhope | karen oduya | keith mulvaney | kelly dunne | kenji arai | kenneth orr | klaus
    reinholt | kurt wendt | lars ekdahl | lathbury | laura beck | leah sandoval | lee dong su | leo brighton
    | leo carmody | leon gruber | lester mayhew | lindahl | lionel fisk | lloyd haas | lorna mackie |
    luc perrin | luis arroyo | lyle benson | lyle sumner | malcolm reed | marc oudin | marcel dube | marcus
    dell | marcus heller | margaret sloan | martha ives | martin sayce | marvin selby | mary ellen frost
    | masao ueki | max hudson | merle oberg | michael sorrell | milford gray | milton axton | milton graff
    | minkoff | miriam katz | morgan tighe | morris feld | murray | nancy burr | nathan gold | ned culver
    | ned haskell | neil ostrow | nora finch | norman gage | norris beck | orson tate | otis crane | otto
    graves | otto rehm | otto von halle | paolo conti | parley cannon | paul ives | paul winship | paula
    renwick | pedro valadao | peter aldous | peter harcourt | peter lindqvist | philip amory | philip
    dray | poul vester | pruett | raj malhotra | ralph sizemore | ralph tomkins | raul quiroga | ray chandler
    | ray tolbert | reto kaufmann | ricardo alves | robert haas | robert lyle | robert m . penrose | roger
    blair | roger tull | rohan sethi | ross cordell | ross mckellar | roy b . cantrell jr . | roy stiles
    | rudy marsh | russell fenn | samuel birch | shane doherty | shigeru oda | shozo abe | sidney platt
    | simon leake | simon marlowe | simon thorpe | sipho dlamini | sizemore | sophie lang | spencer voight
    | stanley urban | stefan kohl | steven baird | stuart gellman | sy feldman | terrence boyd | tess
    harmon | theodore blaine | thomas newgate sr | tina harcourt | tom avery | tom buckley | tom garrity
    | tracy | travis cole | urs keller | vera koch | vera lindholm | vernon pace | victor hale | victor
    lanza | vincent carr | walt ames | walt osgood | walter ames | walter brandt | walter finney | ward
    ellison | warren saxon | warren tice | warren toomey | wayne sobol | wayne tibbs | wendell price jr
    . | wes harlan | willem van dijk | william f . lockhart | winthrop ames | y . k . leung
  with:
    precision: 0.4
- label: PERSON
  slot: person_out
  kind: phrase
  match: voss
  with:
    precision: 0.2
- label: POST
  slot: post
  kind: term
  match: acting president | chief executive officer | executive director | interim ceo | secretary
  with:
    precision: 0.8
- label: POST
  slot: post
  kind: term
  match: chairman | chairwoman | chief financial officer | chief operating officer | finance director
    | general manager | management board chairman | non executive chairman | president | vice chairman
    | vice president finance
  with:
    precision: 0.6
- label: POST
  slot: post
  kind: term
  match: ceo | chairman of the board | chief marketing officer | controller | executive vice president
    | interim cfo | managing director | treasurer
  with:
    precision: 0.4
- label: POST
  slot: post
  kind: term
  match: chief executive | senior vice president
  with:
    precision: 0.2
- label: POST
  slot: post
  kind: phrase
  match: acting director general | chief creative officer | chief design officer | chief economist | chief
    information officer | chief scientific officer | chief technology officer | co chairman | co chief
    executive | commissioner | deputy chairman | director general | executive chair | executive editor
    | group chief executive | head of engineering | head of european equities | interim chief executive
    | interim president | operations director | vice president of engineering | vice president of manufacturing
    | vice president of sales
  with:
    precision: 0.4
- label: POST
  slot: post
  kind: phrase
  match: cfo | executive chairman | finance chief | general counsel | presidency
  with:
    precision: 0.2
- label: DATE
  slot: date
  kind: full
  match: <like_effective> [<DATE>]
  with:
    precision: 0.9
- label: DATE
  slot: date
  kind: full
  match: <like_retirement> on [<DATE>] .
  with:
    precision: 0.67
- label: DATE
  slot: date
  kind: full
  match: '[<DATE>] , the <word> <like_said>'
  with:
    precision: 0.67
- label: DATE
  slot: date
  kind: full
  match: meeting on [<DATE>]
  with:
    precision: 0.67
- label: DATE
  slot: date
  kind: full
  match: on [<DATE>] and be
  with:
    precision: 0.67
- label: DATE
  slot: date
  kind: full
  match: retire [<DATE>]
  with:
    precision: 0.67
- label: DATE
  slot: date
  kind: full
  match: <PERSON> on [<DATE>] .
  with:
    precision: 0.6
- label: DATE
  slot: date
  kind: full
  match: on [<DATE>] .
  with:
    precision: 0.53
- label: DATE
  slot: date
  kind: full
  match: <POST> on [<DATE>]
  with:
    precision: 0.43
- label: DATE
  slot: date
  kind: full
  match: on [<DATE>]
  with:
    precision: 0.4
- label: DATE
  slot: date
  kind: shape
  match: '[<DATE>]'
  with:
    precision: 0.23
- label: DATE
  slot: date
  kind: soft
  match: <like_effective> ~4 [<DATE>]
  with:
    precision: 0.91
- label: DATE
  slot: date
  kind: soft
  match: <like_succeed> ~4 [<DATE>]
  with:
    precision: 0.75
- label: DATE
  slot: date
  kind: soft
  match: <like_retirement> ~4 [<DATE>]
  with:
    precision: 0.4
- label: DATE
  slot: date
  kind: soft
  match: '[<DATE>] ~4 <like_said>'
  with:
    precision: 0.38
- label: DATE
  slot: date
  kind: soft
  match: <like_retired> ~4 [<DATE>]
  with:
    precision: 0.31
- label: ORGANIZATION
  slot: organization
  kind: full
  match: '[<ORGANIZATION>] <like_said> <POST>'
  with:
    precision: 0.96
- label: ORGANIZATION
  slot: organization
  kind: full
  match: '[<ORGANIZATION>] \> <like_said>'
  with:
    precision: 0.91
- label: ORGANIZATION
  slot: organization
  kind: full
  match: ', [<ORGANIZATION>] .'
  with:
    precision: 0.83
- label: ORGANIZATION
  slot: organization
  kind: full
  match: '[<ORGANIZATION>] <like_said>'
  with:
    precision: 0.83
- label: ORGANIZATION
  slot: organization
  kind: full
  match: its [<ORGANIZATION>] <like_subsidiary>
  with:
    precision: 0.8
- label: ORGANIZATION
  slot: organization
  kind: full
  match: <like_resigned> as <POST> of [<PERSON>]
  with:
    precision: 0.8
- label: ORGANIZATION
  slot: organization
  kind: full
  match: '[<ORGANIZATION>] <like_announced>'
  with:
    precision: 0.8
- label: ORGANIZATION
  slot: organization
  kind: full
  match: company 's [<ORGANIZATION>]
  with:
    precision: 0.8
- label: ORGANIZATION
  slot: organization
  kind: full
  match: its [<ORGANIZATION>] unit
  with:
    precision: 0.8
- label: ORGANIZATION
  slot: organization
  kind: full
  match: ', [<ORGANIZATION>]'
  with:
    precision: 0.78
- label: ORGANIZATION
  slot: organization
  kind: full
  match: of its [<ORGANIZATION>]
  with:
    precision: 0.76
- label: ORGANIZATION
  slot: organization
  kind: full
  match: '[<ORGANIZATION>] unit'
  with:
    precision: 0.75
- label: ORGANIZATION
  slot: organization
  kind: full
  match: of the [<ORGANIZATION>]
  with:
    precision: 0.75
- label: ORGANIZATION
  slot: organization
  kind: full
  match: <ORGANIZATION> 's [<ORGANIZATION>]
  with:
    precision: 0.75
- label: ORGANIZATION
  slot: organization
  kind: full
  match: <like_named> <POST> of [<ORGANIZATION>]
  with:
    precision: 0.75
- label: ORGANIZATION
  slot: organization
  kind: full
  match: '[<ORGANIZATION>] on'
  with:
    precision: 0.75
- label: ORGANIZATION
  slot: organization
  kind: full
  match: '[<ORGANIZATION>] \>'
  with:
    precision: 0.74
- label: ORGANIZATION
  slot: organization
  kind: full
  match: <POST> of [<PERSON>] ,
  with:
    precision: 0.73
- label: ORGANIZATION
  slot: organization
  kind: full
  match: the [<ORGANIZATION>]
  with:
    precision: 0.69
- label: ORGANIZATION
  slot: organization
  kind: full
  match: ^ [<ORGANIZATION>]
  with:
    precision: 0.65
- label: ORGANIZATION
  slot: organization
  kind: full
  match: <like_insurer> [<PERSON>]
  with:
    precision: 0.62
- label: ORGANIZATION
  slot: organization
  kind: full
  match: '[<ORGANIZATION>] . $'
  with:
    precision: 0.5
- label: ORGANIZATION
  slot: organization
  kind: full
  match: <POST> of [<PERSON>]
  with:
    precision: 0.48
- label: ORGANIZATION
  slot: organization
  kind: full
  match: <POST> of [<ORGANIZATION>] ,
  with:
    precision: 0.42
- label: ORGANIZATION
  slot: organization
  kind: shape
  match: '[<ORGANIZATION>]'
  with:
    precision: 0.57
- label: ORGANIZATION
  slot: organization
  kind: shape
  match: '[<PERSON>]'
  with:
    precision: 0.03
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: '[<ORGANIZATION>] ~4 <like_quarter>'
  with:
    precision: 0.88
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: <like_named> ~4 [<ORGANIZATION>]
  with:
    precision: 0.82
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: '[<ORGANIZATION>] ~4 <like_said>'
  with:
    precision: 0.81
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: <like_resigned> ~4 [<ORGANIZATION>]
  with:
    precision: 0.8
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: '[<ORGANIZATION>] ~4 <like_announced>'
  with:
    precision: 0.8
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: '[<ORGANIZATION>] ~4 <like_named>'
  with:
    precision: 0.73
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: <like_said> ~4 [<ORGANIZATION>]
  with:
    precision: 0.71
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: '[<ORGANIZATION>] ~4 <like_resigned>'
  with:
    precision: 0.71
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: '[<ORGANIZATION>] ~4 <like_appointed>'
  with:
    precision: 0.65
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: '[<ORGANIZATION>] ~4 <like_subsidiary>'
  with:
    precision: 0.64
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: '[<ORGANIZATION>] ~4 <like_promoted>'
  with:
    precision: 0.6
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: <like_subsidiary> ~4 [<ORGANIZATION>]
  with:
    precision: 0.5
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: <like_insurer> ~4 [<PERSON>]
  with:
    precision: 0.45
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: <like_resigned> ~4 [<PERSON>]
  with:
    precision: 0.33
- label: PERSON
  slot: person_in
  kind: full
  match: <like_named> [<PERSON>] <POST>
  with:
    precision: 0.94
- label: PERSON
  slot: person_in
  kind: full
  match: <like_named> [<PERSON>]
  with:
    precision: 0.94
- label: PERSON
  slot: person_in
  kind: full
  match: <like_appointed> [<PERSON>]
  with:
    precision: 0.94
- label: PERSON
  slot: person_in
  kind: full
  match: <like_said> [<PERSON>] was
  with:
    precision: 0.94
- label: PERSON
  slot: person_in
  kind: full
  match: <like_said> [<PERSON>] has been
  with:
    precision: 0.94
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] was <like_named>'
  with:
    precision: 0.92
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] has been <like_named>'
  with:
    precision: 0.92
- label: PERSON
  slot: person_in
  kind: full
  match: <POST> [<PERSON>] was
  with:
    precision: 0.92
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] <POST> .'
  with:
    precision: 0.89
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] will become'
  with:
    precision: 0.89
- label: PERSON
  slot: person_in
  kind: full
  match: <POST> [<PERSON>] to
  with:
    precision: 0.86
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] will <like_succeed>'
  with:
    precision: 0.85
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] <POST> and'
  with:
    precision: 0.81
- label: PERSON
  slot: person_in
  kind: full
  match: <like_said> [<PERSON>] , <COUNT>
  with:
    precision: 0.8
- label: PERSON
  slot: person_in
  kind: full
  match: <ORGANIZATION> <like_said> [<PERSON>] ,
  with:
    precision: 0.7
- label: PERSON
  slot: person_in
  kind: full
  match: <like_said> [<PERSON>] ,
  with:
    precision: 0.7
- label: PERSON
  slot: person_in
  kind: full
  match: <like_said> <POST> [<PERSON>] has
  with:
    precision: 0.7
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] to <POST>'
  with:
    precision: 0.7
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] <like_succeeds> <PERSON>'
  with:
    precision: 0.68
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] <like_succeeds>'
  with:
    precision: 0.68
- label: PERSON
  slot: person_in
  kind: full
  match: <like_said> [<PERSON>]
  with:
    precision: 0.67
- label: PERSON
  slot: person_in
  kind: full
  match: by [<PERSON>] ,
  with:
    precision: 0.64
- label: PERSON
  slot: person_in
  kind: full
  match: ^ <POST> [<PERSON>] will
  with:
    precision: 0.64
- label: PERSON
  slot: person_in
  kind: full
  match: <POST> and [<PERSON>]
  with:
    precision: 0.63
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] , a'
  with:
    precision: 0.63
- label: PERSON
  slot: person_in
  kind: full
  match: and [<PERSON>]
  with:
    precision: 0.62
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] as'
  with:
    precision: 0.57
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] , <POST>'
  with:
    precision: 0.52
- label: PERSON
  slot: person_in
  kind: full
  match: <POST> [<PERSON>] will
  with:
    precision: 0.52
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] will'
  with:
    precision: 0.5
- label: PERSON
  slot: person_in
  kind: shape
  match: '[<PERSON>]'
  with:
    precision: 0.26
- label: PERSON
  slot: person_in
  kind: shape
  match: '[<NAME> <PERSON>]'
  with:
    precision: 0.11
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_appointed> ~4 [<PERSON>]
  with:
    precision: 0.9
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_chose> ~4 [<PERSON>]
  with:
    precision: 0.86
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_named> ~4 [<PERSON>]
  with:
    precision: 0.84
- label: PERSON
  slot: person_in
  kind: soft
  match: '[<PERSON>] ~4 <like_succeed>'
  with:
    precision: 0.81
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_appointment> ~4 [<PERSON>]
  with:
    precision: 0.8
- label: PERSON
  slot: person_in
  kind: soft
  match: '[<PERSON>] ~4 <like_named>'
  with:
    precision: 0.78
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_promoted> ~4 [<PERSON>]
  with:
    precision: 0.75
- label: PERSON
  slot: person_in
  kind: soft
  match: '[<PERSON>] ~4 <like_assumed>'
  with:
    precision: 0.75
- label: PERSON
  slot: person_in
  kind: soft
  match: '[<PERSON>] ~4 <like_given>'
  with:
    precision: 0.75
- label: PERSON
  slot: person_in
  kind: soft
  match: '[<PERSON>] ~4 <like_duties>'
  with:
    precision: 0.7
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_assumed> ~4 [<PERSON>]
  with:
    precision: 0.67
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_goes> ~4 [<PERSON>]
  with:
    precision: 0.67
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_said> ~4 [<PERSON>]
  with:
    precision: 0.64
- label: PERSON
  slot: person_in
  kind: soft
  match: '[<PERSON>] ~4 <like_succeeds>'
  with:
    precision: 0.62
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_replaced> ~4 [<PERSON>]
  with:
    precision: 0.57
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_announced> ~4 [<PERSON>]
  with:
    precision: 0.5
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_son> ~4 [<PERSON>]
  with:
    precision: 0.5
- label: PERSON
  slot: person_in
  kind: soft
  match: '[<PERSON>] ~4 <like_appointed>'
  with:
    precision: 0.45
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_title> ~4 [<PERSON>]
  with:
    precision: 0.33
- label: PERSON
  slot: person_out
  kind: full
  match: <like_succeeds> [<PERSON>] ,
  with:
    precision: 0.98
- label: PERSON
  slot: person_out
  kind: full
  match: <like_succeeds> [<PERSON>]
  with:
    precision: 0.97
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] <like_resigned>'
  with:
    precision: 0.94
- label: PERSON
  slot: person_out
  kind: full
  match: <like_succeed> [<PERSON>] ,
  with:
    precision: 0.92
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] has <like_resigned>'
  with:
    precision: 0.89
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] , who <like_resigned>'
  with:
    precision: 0.89
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] , who is <like_retired>'
  with:
    precision: 0.89
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] , who <like_retired>'
  with:
    precision: 0.88
- label: PERSON
  slot: person_out
  kind: full
  match: <like_succeed> [<PERSON>]
  with:
    precision: 0.86
- label: PERSON
  slot: person_out
  kind: full
  match: ', <like_replacing> [<PERSON>] ,'
  with:
    precision: 0.86
- label: PERSON
  slot: person_out
  kind: full
  match: <like_resignation> of [<PERSON>]
  with:
    precision: 0.86
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] , who <like_held>'
  with:
    precision: 0.86
- label: PERSON
  slot: person_out
  kind: full
  match: ', <like_replacing> [<PERSON>]'
  with:
    precision: 0.82
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] , who'
  with:
    precision: 0.78
- label: PERSON
  slot: person_out
  kind: full
  match: <POST> [<PERSON>] had
  with:
    precision: 0.71
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] would'
  with:
    precision: 0.7
- label: PERSON
  slot: person_out
  kind: full
  match: <like_said> <POST> [<PERSON>]
  with:
    precision: 0.64
- label: PERSON
  slot: person_out
  kind: full
  match: <like_said> its <POST> , [<PERSON>]
  with:
    precision: 0.62
- label: PERSON
  slot: person_out
  kind: full
  match: that [<PERSON>]
  with:
    precision: 0.6
- label: PERSON
  slot: person_out
  kind: full
  match: <like_said> [<PERSON>] , <POST>
  with:
    precision: 0.55
- label: PERSON
  slot: person_out
  kind: full
  match: <like_founder> [<PERSON>]
  with:
    precision: 0.54
- label: PERSON
  slot: person_out
  kind: full
  match: <POST> , [<PERSON>]
  with:
    precision: 0.54
- label: PERSON
  slot: person_out
  kind: full
  match: <like_said> [<PERSON>] has
  with:
    precision: 0.53
- label: PERSON
  slot: person_out
  kind: full
  match: ', [<PERSON>] ,'
  with:
    precision: 0.5
- label: PERSON
  slot: person_out
  kind: full
  match: <ORGANIZATION> <like_said> [<PERSON>]
  with:
    precision: 0.45
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] ,'
  with:
    precision: 0.45
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] has'
  with:
    precision: 0.44
- label: PERSON
  slot: person_out
  kind: full
  match: ', [<PERSON>]'
  with:
    precision: 0.43
- label: PERSON
  slot: person_out
  kind: shape
  match: '[<PERSON>]'
  with:
    precision: 0.22
- label: PERSON
  slot: person_out
  kind: shape
  match: '[<PERSON> .]'
  with:
    precision: 0.04
- label: PERSON
  slot: person_out
  kind: soft
  match: <like_succeeds> ~4 [<PERSON>]
  with:
    precision: 0.97
- label: PERSON
  slot: person_out
  kind: soft
  match: <like_resignation> ~4 [<PERSON>]
  with:
    precision: 0.89
- label: PERSON
  slot: person_out
  kind: soft
  match: '[<PERSON>] ~4 <like_resigned>'
  with:
    precision: 0.84
- label: PERSON
  slot: person_out
  kind: soft
  match: <like_replacing> ~4 [<PERSON>]
  with:
    precision: 0.83
- label: PERSON
  slot: person_out
  kind: soft
  match: <like_held> ~4 [<PERSON>]
  with:
    precision: 0.83
- label: PERSON
  slot: person_out
  kind: soft
  match: <like_succeed> ~4 [<PERSON>]
  with:
    precision: 0.79
- label: PERSON
  slot: person_out
  kind: soft
  match: '[<PERSON>] ~4 <like_step>'
  with:
    precision: 0.75
- label: PERSON
  slot: person_out
  kind: soft
  match: <like_place> ~4 [<PERSON>]
  with:
    precision: 0.75
- label: PERSON
  slot: person_out
  kind: soft
  match: <like_removed> ~4 [<PERSON>]
  with:
    precision: 0.75
- label: PERSON
  slot: person_out
  kind: soft
  match: '[<PERSON>] ~4 <like_held>'
  with:
    precision: 0.71
- label: PERSON
  slot: person_out
  kind: soft
  match: '[<PERSON>] ~4 <like_retired>'
  with:
    precision: 0.65
- label: PERSON
  slot: person_out
  kind: soft
  match: '[<PERSON>] ~4 <like_stepping>'
  with:
    precision: 0.6
- label: PERSON
  slot: person_out
  kind: soft
  match: <like_replaced> ~4 [<PERSON>]
  with:
    precision: 0.57
- label: PERSON
  slot: person_out
  kind: soft
  match: '[<PERSON>] ~4 <like_given>'
  with:
    precision: 0.5
- label: PERSON
  slot: person_out
  kind: soft
  match: <like_said> ~4 [<PERSON>]
  with:
    precision: 0.43
- label: PERSON
  slot: person_out
  kind: soft
  match: <like_founder> ~4 [<PERSON>]
  with:
    precision: 0.41
- label: PERSON
  slot: person_out
  kind: soft
  match: <like_resigned> ~4 [<PERSON>]
  with:
    precision: 0.33
- label: POST
  slot: post
  kind: full
  match: <like_named> [<POST>] .
  with:
    precision: 0.97
- label: POST
  slot: post
  kind: full
  match: been <like_named> [<POST>]
  with:
    precision: 0.97
- label: POST
  slot: post
  kind: full
  match: was <like_named> [<POST>]
  with:
    precision: 0.96
- label: POST
  slot: post
  kind: full
  match: <like_resigned> as [<POST>]
  with:
    precision: 0.96
- label: POST
  slot: post
  kind: full
  match: become [<POST>]
  with:
    precision: 0.95
- label: POST
  slot: post
  kind: full
  match: <like_named> <PERSON> [<POST>]
  with:
    precision: 0.94
- label: POST
  slot: post
  kind: full
  match: <PERSON> as [<POST>] and
  with:
    precision: 0.94
- label: POST
  slot: post
  kind: full
  match: '[<POST>] on'
  with:
    precision: 0.93
- label: POST
  slot: post
  kind: full
  match: as [<POST>] ,
  with:
    precision: 0.93
- label: POST
  slot: post
  kind: full
  match: <like_appointed> <PERSON> as [<POST>]
  with:
    precision: 0.92
- label: POST
  slot: post
  kind: full
  match: <PERSON> as [<POST>]
  with:
    precision: 0.91
- label: POST
  slot: post
  kind: full
  match: down as [<POST>]
  with:
    precision: 0.9
- label: POST
  slot: post
  kind: full
  match: '[<POST>] and <PERSON>'
  with:
    precision: 0.89
- label: POST
  slot: post
  kind: full
  match: as [<POST>] and
  with:
    precision: 0.89
- label: POST
  slot: post
  kind: full
  match: <PERSON> [<POST>] .
  with:
    precision: 0.89
- label: POST
  slot: post
  kind: full
  match: <PERSON> [<POST>] and
  with:
    precision: 0.88
- label: POST
  slot: post
  kind: full
  match: of [<POST>]
  with:
    precision: 0.87
- label: POST
  slot: post
  kind: full
  match: '[<POST>] of its'
  with:
    precision: 0.84
- label: POST
  slot: post
  kind: full
  match: <like_named> <POST> and [<POST>]
  with:
    precision: 0.82
- label: POST
  slot: post
  kind: full
  match: as [<POST>] of
  with:
    precision: 0.81
- label: POST
  slot: post
  kind: full
  match: <PERSON> to [<POST>]
  with:
    precision: 0.8
- label: POST
  slot: post
  kind: full
  match: as [<POST>]
  with:
    precision: 0.8
- label: POST
  slot: post
  kind: full
  match: <POST> and [<POST>] .
  with:
    precision: 0.78
- label: POST
  slot: post
  kind: full
  match: '[<POST>] and'
  with:
    precision: 0.75
- label: POST
  slot: post
  kind: full
  match: its [<POST>]
  with:
    precision: 0.74
- label: POST
  slot: post
  kind: full
  match: <POST> and [<POST>] ,
  with:
    precision: 0.73
- label: POST
  slot: post
  kind: full
  match: and [<POST>] of
  with:
    precision: 0.71
- label: POST
  slot: post
  kind: full
  match: '[<POST>] .'
  with:
    precision: 0.7
- label: POST
  slot: post
  kind: full
  match: and [<POST>]
  with:
    precision: 0.67
- label: POST
  slot: post
  kind: full
  match: '[<POST>] ,'
  with:
    precision: 0.66
- label: POST
  slot: post
  kind: shape
  match: '[<POST>]'
  with:
    precision: 0.52
- label: POST
  slot: post
  kind: soft
  match: <like_resigned> ~4 [<POST>]
  with:
    precision: 0.96
- label: POST
  slot: post
  kind: soft
  match: <like_named> ~4 [<POST>]
  with:
    precision: 0.9
- label: POST
  slot: post
  kind: soft
  match: <like_step> ~4 [<POST>]
  with:
    precision: 0.88
- label: POST
  slot: post
  kind: soft
  match: <like_stepping> ~4 [<POST>]
  with:
    precision: 0.88
- label: POST
  slot: post
  kind: soft
  match: '[<POST>] ~4 <like_retired>'
  with:
    precision: 0.86
- label: POST
  slot: post
  kind: soft
  match: '[<POST>] ~4 <like_resigned>'
  with:
    precision: 0.85
- label: POST
  slot: post
  kind: soft
  match: '[<POST>] ~4 <like_effective>'
  with:
    precision: 0.83
- label: POST
  slot: post
  kind: soft
  match: '[<POST>] ~4 <like_following>'
  with:
    precision: 0.83
- label: POST
  slot: post
  kind: soft
  match: <like_appointed> ~4 [<POST>]
  with:
    precision: 0.82
- label: POST
  slot: post
  kind: soft
  match: <like_additional> ~4 [<POST>]
  with:
    precision: 0.8
- label: POST
  slot: post
  kind: soft
  match: <like_succeed> ~4 [<POST>]
  with:
    precision: 0.77
- label: POST
  slot: post
  kind: soft
  match: <like_said> ~4 [<POST>]
  with:
    precision: 0.75
- label: POST
  slot: post
  kind: soft
  match: '[<POST>] ~4 <like_subsidiary>'
  with:
    precision: 0.75
- label: POST
  slot: post
  kind: soft
  match: <like_given> ~4 [<POST>]
  with:
    precision: 0.75
- label: POST
  slot: post
  kind: soft
  match: '[<POST>] ~4 <like_based>'
  with:
    precision: 0.75
- label: POST
  slot: post
  kind: soft
  match: <like_removed> ~4 [<POST>]
  with:
    precision: 0.75
- label: POST
  slot: post
  kind: soft
  match: <like_retired> ~4 [<POST>]
  with:
    precision: 0.73
- label: POST
  slot: post
  kind: soft
  match: <like_promoted> ~4 [<POST>]
  with:
    precision: 0.71
- label: POST
  slot: post
  kind: soft
  match: '[<POST>] ~4 <like_succeeds>'
  with:
    precision: 0.7
- label: POST
  slot: post
  kind: soft
  match: <like_title> ~4 [<POST>]
  with:
    precision: 0.67
- label: POST
  slot: post
  kind: soft
  match: <like_serve> ~4 [<POST>]
  with:
    precision: 0.67
- label: POST
  slot: post
  kind: soft
  match: <like_duties> ~4 [<POST>]
  with:
    precision: 0.67
- label: POST
  slot: post
  kind: soft
  match: <like_join> ~4 [<POST>]
  with:
    precision: 0.67
- label: POST
  slot: post
  kind: soft
  match: <like_resignation> ~4 [<POST>]
  with:
    precision: 0.67
- label: POST
  slot: post
  kind: soft
  match: <like_replaced> ~4 [<POST>]
  with:
    precision: 0.62
- label: POST
  slot: post
  kind: soft
  match: <like_succeeds> ~4 [<POST>]
  with:
    precision: 0.5
- label: POST
  slot: post
  kind: soft
  match: '[<POST>] ~4 <like_said>'
  with:
    precision: 0.32
