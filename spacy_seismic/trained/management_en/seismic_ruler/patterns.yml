# Learnt patterns, in the syntax of written ones. An edit takes effect when the pipeline is loaded.
# `term` and `phrase` rules read the words. In the others, <LABEL> is an entity, a term or a name.
# `precision` is the share of a rule's matches in the examples that were right.
words:
  like_said: said
  like_resigned: resigned|stepped
  like_elected: elected|appointed
  like_succeed: succeed|replace
  like_succeeds: succeeds|replaces
  like_effective: effective|effect
  like_succeeding: succeeding|replacing
  like_announced: announced
  like_retired: retired|retiring|left|leaving|step
  like_director: director|member
  like_promoted: promoted
  like_held: held|resignation|continues
  like_replaced: replaced
  like_hired: hired|chosen
  like_subsidiary: subsidiary
  like_retirement: retirement
  like_succeeded: succeeded
  like_takes: takes
  like_annual: annual
  like_assumed: assumed
  like_died: died
  like_expects: expects|earnings|investor|month
  like_position: position|title
  like_role: role
  like_serve: serve
  like_stepping: stepping|moved
  like_appointment: appointment
  like_assume: assume
  like_dismissed: dismissed
  like_duties: duties|oil|positions
  like_intends: intends|utility
  like_retires: retires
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
  match: agrico brasil | albion television | aldgate insurance plc | alpina werke ag | altamont resources
    inc | amberly stores inc | american gauge co | american heritage funds inc | american relief fund
    | apex fastener co | arden racing | argyle medical inc | ashcroft laboratories inc | atlas freight
    corp | atlas gear corp | aurelia gold corp | aurora assicurazioni spa | autowerk | avondale textile
    corp | bayard trust co | beacon federal savings bank | belmont | belmont hotels corp | bioquest laboratories
    inc | blair and tuttle | blue kettle soups | borough public library | bramble \& finch co | brantley
    corp | brightgas | brighton toys inc | brightwave inc | bristol controls inc | caldwell motor co |
    calloway port authority | capitol federal mortgage corp | captain jack 's inc | carlyle homes corp
    | cascade instrument corp | castleton corp | central plains gas co | chandler aviation inc | coastal
    federal savings bank | comtran inc | continental alloys inc | copley homes inc | corliss bancorp |
    cortex semiconductor corp | country oven | crane hill furniture inc | crown river | crown river corp
    | cyberline inc | daily ledger | dakota western bancorp | datavane corp | defense electronics | delmar
    utilities co | dorsett brands inc | dover petroleum corp | dunmore | dunmore international inc | dynaplex
    corp | eastham united | eastvale national bank | eldridge corp | elkhorn mining co | ellery grant
    and co | envirodyne labs inc | fairlane products inc | fairway golf co | ferrovia sa | fidelity southern
    banks inc | finch media corp | first calder corp | foxboro retail group inc | gamesmith | garnet energy
    corp | garrison electric co | glencoe imports | golden plains milling co | granby mines ltd | great
    basin power co | gridiron league | gulfport marine inc | halvern industries inc | hamlyn stores plc
    | hanseong corp | harbor futures exchange | harbor transit museum | harlow 's | hartwell inc | helix
    instruments inc | helvag | hexagon retail inc | holt and webb inc | hopper | hudson optical corp |
    imperial carpet mills inc | industrial coatings division | intercoast freight inc | ironwood corp
    | jolly works | kalahari resources | kanto display corp | kessler china | kestrel aerospace corp |
    kestrel missiles | keswick oil and gas ltd | keystone bank and trust co | kimball freight lines inc
    | kingsley marine products inc | kowloon wharves ltd | lakehead brewing co | lakeshore symphony |
    langdale holdings plc | laurentide paper inc | liberty home care corp | lindell airlines | lockhart
    manufacturing co | lombard mutual | lumen news | lumex data corp | lyndon savings bank | marlowe publishing
    co | marusei and co ltd | medway corp | mercator tours ltd | meridex inc | merit bancshares inc |
    metro cinemas corp | metrobanc | midland grain cooperative | minera altiplano sa | monarch life corp
    | nakashiro electric co ltd | national beverage cans inc | newgate bancorp inc | nordic paper oyj
    | nordvik ab | norland bank plc | northern states leasing corp | northfield university | northgate
    ballet | novacell inc | oakhurst chemical co | oakline pharmaceuticals inc | office products division
    | omniflex | omniflex inc | opticon inc | orion diagnostics inc | orrin steel co | ostsee vaerft a
    \/ s | pacer software inc | palmetto savings association | paragon realty trust | pelham savings and
    loan association | penrose corp | pinnacle grocers inc | pioneer valve co | pomelo computer | prairie
    bankers association | prairie terminals ltd | prescott funds inc | quillan inc | radnor securities
    corp | real costa | redfield stores inc | redgum mining ltd | rheintal bank ag | ridgeway bank | ridgeway
    wealth management | riverpak inc | riverside cement co | riverside parks conservancy | rockland specialty
    metals inc | royce tool corp | sabre computer corp | san remo bancorp | sandpiper oil plc | seaboard
    mutual life insurance co | searchlight | selby drug stores inc | shelterline | sierra micro devices
    inc | silver butte mining co | skylark airways | snapcart | solana hotels | sovalec sa | specialty
    retailing group | spectral imaging corp | stanwick cos inc | sterling courier corp | strathmore asset
    management ltd | streamly inc | suncrest airlines inc | talmadge corp | tasman brewing ltd | tektra
    corp | telemetrix inc | telmar mobile | tessera health , inc | the loft collective | thorne business
    machines | thorne canada ltd | thread co | tolland credit corp | tolland leasing co | toyohama bank
    ltd | transplains railway co | tri county telephone co | triad energy corp | united keystone bancshares
    inc | valemont pharmaceuticals | valley seed co | valu barn inc | vantage cable systems inc | vantor
    corp | verdant corp | verhoef lijnen nv | veritek systems inc | vista play | warwick pump co | wavelength
    | westbrook industries inc | westfall bank \& co | wexford paper co | whitmore financial corp | whitmore
    securities inc | winslow insurance group inc | world rowing union | yonder | zelo | zentron corp
  with:
    precision: 0.4
- label: ORGANIZATION
  slot: organization
  kind: phrase
  match: calder capital | pomelo
  with:
    precision: 0.2
- label: PERSON
  slot: person_in
  kind: phrase
  match: ada fenwick | alan b . crowe | alan frost | alexander penn | alice m . dorn | alicia brandon
    | allan pruett | anders holm | andre wallace | andrew lockhart | ann pickering | anne whitlock | anthony
    russo | arjun mehta | arthur bell | barbara quinn | barry knox | beat hofer | beatriz romero | behrens
    | bell | berkman | bernard kopp | bo sjogren | boyd langston | bruce yarnell | burnett | byron kessel
    | c . wendell hayes | carl rasmussen | carla mendes | carlos ibarra | carlos mena | carter boykin
    | catherine boyle | christine abbott | christopher vane | clark dunning | colin ashby | conrad weller
    | conti | craig holt | curtis vandam | cyrus holt | dana price | daniel okun | daniel weiss | david
    cheung | david k . lund | dean albers | denise walsh | dennis calloway | diane kessler | donald wojcik
    | doyle pratt | dunn | dwight mercer | dyck | eddy | edward l . banning | ellen cho | ellen marks
    | ellis ward | emil hruska | erik dahl | eugene kramer | faber | fiona reid | fishman | foster lyman
    | frank novak | frederick abel | gabriel stern | gail norris | garrity | gary prowse | gene albright
    | gerald ashe | gilles marchand | giorgio bellandi | glenn haskell | gordon sinclair | grace kim |
    graham stott | greg sandoval | gregory nash | grover pell | h . clay burnett | haas | hans vogt |
    harlan | harold voss | hartley | helen ruiz | helen sandvik | hideo kurata | howard finch | ian macallister
    | ibarra | ingrid olsen | ingrid solberg | ira kovacs | iris novak | ivan marlow | james d . hartley
    | jean marc delorme | jeffrey kahn | jerome lasky | jill harmon | joan prescott | joanne pike | john
    maddox | john t . reilly | jon petrakis | jorge luis paredes | joseph marino | josh teller | joyce
    tanaka | judith amsel | julian reyes | kaisa aho | keith dolan | kenji ito | kenji morita | kevin
    o \' rourke | klaus dieter behrens | kramer | lamar pugh | larry d . watts | laura hayes | lawrence
    e . pohl | lazar brod | leah stroud | leland young | lena voight | leonard weiss | lester mayhew |
    lewis thorne | linda s . chao | lorne dyck | louis amato | lowell bascom | luis ortega | marcel dube
    | marco bellini | maria keane | mario conti | marion cates | mark delaney | marta iglesias | martin
    reyes | marvin selby | mary ellen frost | masao ueki | matteo rossi | mei lin tan | melvin straub
    | menon | mercer | michael okafor | miles corwin | milo carlyle | morgan ives | myra feld | naomi
    feldman | nathan gold | ned alcott | neil faber | nell avery | nicholas pappas | niels kragh | nigel
    frayne | nina webb | nora ellison | norman a . teague | okafor | olivier marchal | omar haddad | omar
    siddiqui | ortega | orville jansen | oscar lindgren | owen lasker | owen pruitt | paolo ferrante |
    park jae won | patricia dorrance | patrick dunn | patrick h . doyle | peter lerner | peter salerno
    | philip brandeis | pierre gauthier | pieter botha | priya raman | r . thomas eddy jr | ralph sizemore
    | rasmussen | raul silva | ravi menon | ray chandler | raymond ott | richard a . stroud | richard
    szabo | rick salazar | rita montoya | robert c . haines jr | roberta klein | roger tull | ronald beal
    | ronald p . weeks | ross kincaid | rossi | roy e . dutton | ruben soto | russell ide | ruth allard
    | ruth amory | samuel ortiz | samuel roth | saul minkoff | scott ferrell | scott wheeler | sheila
    grant | shigeru imai | siddiqui | silas dorr | simon lathbury | sofia lindqvist | sol brenner | stanley
    urban | stephen j . oakes | stephen ludlow | stephen murray | stern | sunil rao | sunita patel | susan
    hale | susan park | tanaka | ted carver | teller | teresa nguyen | theresa malloy | thomas quill |
    thomas r . keel | timothy garrick | timothy shea | tobias kerr | tom ashworth | tom garrity | tom
    rourke | tomas urrutia | vane | victor huang | victor lanier | vincent carbone | wade collier | walter
    j . sims | warren pell | weeks | wei zhang | wes harlan | wesley tang | wilbur haas | william tran
    | wilma berg | yarnell | yasmin qureshi | yuji sakai | yvon roy
  with:
    precision: 0.4
- label: PERSON
  slot: person_in
  kind: phrase
  match: roth | roy
  with:
    precision: 0.2
- label: PERSON
  slot: person_out
  kind: phrase
  match: abel warwick | alan wu | albert stroh | alberto sanz | aldo ferri | alexander penn | allen roper
    | alvin rudd | amory coolidge | amy roth | anders quill | anton reiter | arjun mehta | arnold weintraub
    | arthur lowe | averill | avery prescott | barry knox | beauford lane | bell | bill hargreaves | bill
    sawchuk | billy ray tate | blount | brent sorley | brian castle | brian tolley | bruce hanley | bruce
    yarnell | calvin ross | carl rasmussen | carol tibbs | charles denholm | charles noonan | chester
    boone | clifford ames | clive barker | cody marsh | dale hutchins | dale morrow | daniel okun | dean
    whitaker | deborah lord | denis aubert | dennis roark | derek moss | dieter falk | don whitley | douglas
    blount | douglas fenn | doyle sumner | duncan reese | dunning | earl thibodeaux | edna friesen | edwin
    lacey | edwin p . marsh | eiji kondo | emil hruska | emile roche | emilio romero | emory platt | eric
    nyberg | erik dahl | erik holm | everett winslow iii | felix braun | fiona strachan | floyd emmert
    | francis x . moran | franco rizzi | frank iacono | frank toller | frost | gail hutton | gemma whitaker
    | george enright | george lindell | gerald nunn | glenn harker | gordon leach | graham hewitt | grant
    kimball | gus lindahl | hal brenner | hal jennings | harlan moss | harold voss | harvey stone | henri
    de brissac | henrik lund | henry folsom | hiroshi endo | homer tull | howard teague | huang | hubert
    cone | hugh dempsey | ignacio ferran | irving hartwell | irving sachs | ivan petrov | j . warren pike
    | jack culpepper | james whitt | jasper wynn | joan mercer | joan tarr | jochen brandt | joel rabin
    | john maddox | john stroud | jonathan pratt | joseph quillan | josh teller | joy adler | jules roth
    | julian beck | kaspar meier | keith mulvaney | kenji morita | kenneth orr | kurt wendt | lars ekdahl
    | lathbury | laura beck | lee dong su | leo brighton | leon gruber | lester mayhew | lin yao | linda
    varga | lindahl | lionel fisk | luis arroyo | lyle benson | marcel dube | marcus dell | margaret sloan
    | martha ives | martin cole | martin reyes | martin sayce | marvin selby | mary ellen frost | masao
    ueki | max hudson | merle oberg | michael sorrell | milton graff | minkoff | morgan tighe | morris
    feld | morton siegel | murray | nancy burr | ned haskell | neil ostrow | nora ellison | norman gage
    | norris beck | orson tate | oscar lindgren | otto rehm | otto von halle | parley cannon | paul ives
    | paul stoddard | paula renwick | pedro valadao | penn | peter harcourt | peter lindqvist | philip
    adair | pruett | raj malhotra | ralph sizemore | raul quiroga | ray chandler | ray tolbert | reyes
    | ricardo alves | robert c . haines jr | robert haas | robert m . penrose | roger blair | roger tull
    | rohan sethi | ross mckellar | rudy marsh | ruth belmont | sam pickett | shane doherty | shozo abe
    | sidney platt | simon thorpe | sipho dlamini | sizemore | stanley urban | stefan kohl | steven baird
    | stuart gellman | sy feldman | taro hosokawa | terrence boyd | tess harmon | theodore blaine | thomas
    newgate sr | tom buckley | tom garrity | tracy | travis cole | urs keller | vera koch | vernon pace
    | victor huang | walt emery | walt osgood | walter ames | walter brandt | walter finney | warren toomey
    | wayne tibbs | wes harlan | willem van dijk | william f . lockhart | winthrop ames | y . k . leung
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
  match: chief executive officer | executive director
  with:
    precision: 0.8
- label: POST
  slot: post
  kind: term
  match: ceo | chief financial officer | chief marketing officer | chief operating officer | general manager
    | interim ceo | interim president | non executive chairman | president | secretary | vice chairman
  with:
    precision: 0.6
- label: POST
  slot: post
  kind: term
  match: cfo | chairman | chairman of the board | controller | executive vice president | finance director
    | managing director | treasurer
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
  match: acting director general | acting president | chairwoman | chief creative officer | chief design
    officer | chief economist | chief information officer | chief technology officer | co chairman | co
    chief executive | commissioner | deputy chairman | director general | executive chair | executive
    editor | group chief executive | head of engineering | head of european equities | interim cfo | interim
    chief executive | management board chairman | vice president finance | vice president of engineering
    | vice president of manufacturing | vice president of sales
  with:
    precision: 0.4
- label: POST
  slot: post
  kind: phrase
  match: executive chairman | finance chief | general counsel
  with:
    precision: 0.2
- label: DATE
  slot: date
  kind: full
  match: <like_effective> [<DATE>]
  with:
    precision: 0.91
- label: DATE
  slot: date
  kind: full
  match: <like_retired> on [<DATE>]
  with:
    precision: 0.75
- label: DATE
  slot: date
  kind: full
  match: <POST> on [<DATE>] .
  with:
    precision: 0.67
- label: DATE
  slot: date
  kind: full
  match: <like_annual> <word> on [<DATE>]
  with:
    precision: 0.67
- label: DATE
  slot: date
  kind: full
  match: <like_retirement> on [<DATE>] .
  with:
    precision: 0.67
- label: DATE
  slot: date
  kind: full
  match: '[<DATE>] , the'
  with:
    precision: 0.67
- label: DATE
  slot: date
  kind: full
  match: '[<DATE>] and be <like_succeeded>'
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
  match: <POST> on [<DATE>]
  with:
    precision: 0.64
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
    precision: 0.58
- label: DATE
  slot: date
  kind: full
  match: on [<DATE>]
  with:
    precision: 0.5
- label: DATE
  slot: date
  kind: shape
  match: '[<DATE>]'
  with:
    precision: 0.29
- label: DATE
  slot: date
  kind: soft
  match: <like_effective> ~4 [<DATE>]
  with:
    precision: 0.92
- label: DATE
  slot: date
  kind: soft
  match: <like_succeed> ~4 [<DATE>]
  with:
    precision: 0.75
- label: DATE
  slot: date
  kind: soft
  match: '[<DATE>] ~4 <like_succeeded>'
  with:
    precision: 0.67
- label: DATE
  slot: date
  kind: soft
  match: <like_retirement> ~4 [<DATE>]
  with:
    precision: 0.5
- label: DATE
  slot: date
  kind: soft
  match: <like_annual> ~4 [<DATE>]
  with:
    precision: 0.5
- label: DATE
  slot: date
  kind: soft
  match: <like_retired> ~4 [<DATE>]
  with:
    precision: 0.36
- label: ORGANIZATION
  slot: organization
  kind: full
  match: '[<ORGANIZATION>] <like_said> <POST>'
  with:
    precision: 0.95
- label: ORGANIZATION
  slot: organization
  kind: full
  match: '[<ORGANIZATION>] \> <like_said>'
  with:
    precision: 0.92
- label: ORGANIZATION
  slot: organization
  kind: full
  match: '[<ORGANIZATION>] <like_said>'
  with:
    precision: 0.85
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
  match: '[<ORGANIZATION>] <like_elected>'
  with:
    precision: 0.8
- label: ORGANIZATION
  slot: organization
  kind: full
  match: '[<ORGANIZATION>] <like_subsidiary>'
  with:
    precision: 0.8
- label: ORGANIZATION
  slot: organization
  kind: full
  match: <POST> of [<PERSON>] ,
  with:
    precision: 0.75
- label: ORGANIZATION
  slot: organization
  kind: full
  match: ', [<ORGANIZATION>] .'
  with:
    precision: 0.75
- label: ORGANIZATION
  slot: organization
  kind: full
  match: '- - [<ORGANIZATION>]'
  with:
    precision: 0.75
- label: ORGANIZATION
  slot: organization
  kind: full
  match: '[<ORGANIZATION>] , <like_succeeding>'
  with:
    precision: 0.75
- label: ORGANIZATION
  slot: organization
  kind: full
  match: '[<ORGANIZATION>] unit'
  with:
    precision: 0.75
- label: ORGANIZATION
  slot: organization
  kind: full
  match: of its [<ORGANIZATION>]
  with:
    precision: 0.73
- label: ORGANIZATION
  slot: organization
  kind: full
  match: '[<ORGANIZATION>] \>'
  with:
    precision: 0.72
- label: ORGANIZATION
  slot: organization
  kind: full
  match: ^ [<ORGANIZATION>]
  with:
    precision: 0.65
- label: ORGANIZATION
  slot: organization
  kind: full
  match: '''s [<ORGANIZATION>]'
  with:
    precision: 0.62
- label: ORGANIZATION
  slot: organization
  kind: full
  match: '[<ORGANIZATION>] has'
  with:
    precision: 0.62
- label: ORGANIZATION
  slot: organization
  kind: full
  match: <POST> of [<ORGANIZATION>] ,
  with:
    precision: 0.56
- label: ORGANIZATION
  slot: organization
  kind: full
  match: the [<ORGANIZATION>]
  with:
    precision: 0.54
- label: ORGANIZATION
  slot: organization
  kind: full
  match: <POST> of [<PERSON>]
  with:
    precision: 0.5
- label: ORGANIZATION
  slot: organization
  kind: shape
  match: '[<ORGANIZATION>]'
  with:
    precision: 0.58
- label: ORGANIZATION
  slot: organization
  kind: shape
  match: '[<PERSON>]'
  with:
    precision: 0.03
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: '[<ORGANIZATION>] ~4 <like_expects>'
  with:
    precision: 0.88
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: '[<ORGANIZATION>] ~4 <like_said>'
  with:
    precision: 0.85
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: '[<ORGANIZATION>] ~4 <like_announced>'
  with:
    precision: 0.8
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: '[<ORGANIZATION>] ~4 <like_resigned>'
  with:
    precision: 0.8
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: '[<ORGANIZATION>] ~4 <like_succeeding>'
  with:
    precision: 0.8
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: '[<ORGANIZATION>] ~4 <like_elected>'
  with:
    precision: 0.75
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: '[<ORGANIZATION>] ~4 <like_subsidiary>'
  with:
    precision: 0.67
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: <like_elected> ~4 [<ORGANIZATION>]
  with:
    precision: 0.6
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: <like_resigned> ~4 [<PERSON>]
  with:
    precision: 0.5
- label: ORGANIZATION
  slot: organization
  kind: soft
  match: <like_said> ~4 [<ORGANIZATION>]
  with:
    precision: 0.4
- label: PERSON
  slot: person_in
  kind: full
  match: <like_elected> [<PERSON>]
  with:
    precision: 0.96
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] will <like_succeed>'
  with:
    precision: 0.92
- label: PERSON
  slot: person_in
  kind: full
  match: <like_said> [<PERSON>] has been
  with:
    precision: 0.91
- label: PERSON
  slot: person_in
  kind: full
  match: <like_said> [<PERSON>] was
  with:
    precision: 0.91
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] has been <like_elected>'
  with:
    precision: 0.91
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] will become'
  with:
    precision: 0.9
- label: PERSON
  slot: person_in
  kind: full
  match: named [<PERSON>]
  with:
    precision: 0.89
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] was named'
  with:
    precision: 0.89
- label: PERSON
  slot: person_in
  kind: full
  match: \> <like_said> [<PERSON>]
  with:
    precision: 0.89
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] <like_succeeds> <PERSON>'
  with:
    precision: 0.88
- label: PERSON
  slot: person_in
  kind: full
  match: <like_said> [<PERSON>] , <COUNT>
  with:
    precision: 0.88
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] was <like_elected>'
  with:
    precision: 0.87
- label: PERSON
  slot: person_in
  kind: full
  match: <POST> [<PERSON>] to
  with:
    precision: 0.86
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] as its'
  with:
    precision: 0.86
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] <POST> and'
  with:
    precision: 0.85
- label: PERSON
  slot: person_in
  kind: full
  match: <POST> [<PERSON>] as
  with:
    precision: 0.83
- label: PERSON
  slot: person_in
  kind: full
  match: <like_hired> [<PERSON>]
  with:
    precision: 0.83
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] <POST> .'
  with:
    precision: 0.83
- label: PERSON
  slot: person_in
  kind: full
  match: <like_director> [<PERSON>]
  with:
    precision: 0.82
- label: PERSON
  slot: person_in
  kind: full
  match: ^ <POST> [<PERSON>] will
  with:
    precision: 0.75
- label: PERSON
  slot: person_in
  kind: full
  match: <POST> and [<PERSON>]
  with:
    precision: 0.73
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] to <POST>'
  with:
    precision: 0.71
- label: PERSON
  slot: person_in
  kind: full
  match: <like_said> [<PERSON>] ,
  with:
    precision: 0.69
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] has been'
  with:
    precision: 0.69
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] as'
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
  match: '[<PERSON>] , a'
  with:
    precision: 0.62
- label: PERSON
  slot: person_in
  kind: full
  match: <like_said> <POST> [<PERSON>] has
  with:
    precision: 0.62
- label: PERSON
  slot: person_in
  kind: full
  match: '[<PERSON>] will'
  with:
    precision: 0.49
- label: PERSON
  slot: person_in
  kind: shape
  match: '[<PERSON>]'
  with:
    precision: 0.24
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_elected> ~4 [<PERSON>]
  with:
    precision: 0.94
- label: PERSON
  slot: person_in
  kind: soft
  match: '[<PERSON>] ~4 <like_succeeding>'
  with:
    precision: 0.88
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_promoted> ~4 [<PERSON>]
  with:
    precision: 0.83
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_succeeded> ~4 [<PERSON>]
  with:
    precision: 0.83
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_hired> ~4 [<PERSON>]
  with:
    precision: 0.82
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_director> ~4 [<PERSON>]
  with:
    precision: 0.82
- label: PERSON
  slot: person_in
  kind: soft
  match: '[<PERSON>] ~4 <like_succeed>'
  with:
    precision: 0.81
- label: PERSON
  slot: person_in
  kind: soft
  match: '[<PERSON>] ~4 <like_elected>'
  with:
    precision: 0.76
- label: PERSON
  slot: person_in
  kind: soft
  match: '[<PERSON>] ~4 <like_succeeds>'
  with:
    precision: 0.73
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_appointment> ~4 [<PERSON>]
  with:
    precision: 0.67
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_intends> ~4 [<PERSON>]
  with:
    precision: 0.67
- label: PERSON
  slot: person_in
  kind: soft
  match: '[<PERSON>] ~4 <like_assume>'
  with:
    precision: 0.67
- label: PERSON
  slot: person_in
  kind: soft
  match: '[<PERSON>] ~4 <like_assumed>'
  with:
    precision: 0.67
- label: PERSON
  slot: person_in
  kind: soft
  match: <like_said> ~4 [<PERSON>]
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
  match: <like_expects> ~4 [<PERSON>]
  with:
    precision: 0.5
- label: PERSON
  slot: person_out
  kind: full
  match: <like_succeeds> [<PERSON>]
  with:
    precision: 0.97
- label: PERSON
  slot: person_out
  kind: full
  match: <like_succeed> [<PERSON>]
  with:
    precision: 0.95
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] has <like_resigned>'
  with:
    precision: 0.93
- label: PERSON
  slot: person_out
  kind: full
  match: ', <like_succeeding> [<PERSON>] ,'
  with:
    precision: 0.91
- label: PERSON
  slot: person_out
  kind: full
  match: <like_succeeding> [<PERSON>]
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
  match: '[<PERSON>] <like_resigned> as'
  with:
    precision: 0.88
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] <like_resigned>'
  with:
    precision: 0.85
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] , who <like_retired>'
  with:
    precision: 0.82
- label: PERSON
  slot: person_out
  kind: full
  match: <POST> [<PERSON>] is
  with:
    precision: 0.8
- label: PERSON
  slot: person_out
  kind: full
  match: <like_held> of [<PERSON>]
  with:
    precision: 0.8
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] had <like_resigned>'
  with:
    precision: 0.8
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] has <like_retired>'
  with:
    precision: 0.8
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] , who'
  with:
    precision: 0.79
- label: PERSON
  slot: person_out
  kind: full
  match: <like_said> <POST> [<PERSON>]
  with:
    precision: 0.74
- label: PERSON
  slot: person_out
  kind: full
  match: <POST> [<PERSON>] had
  with:
    precision: 0.71
- label: PERSON
  slot: person_out
  kind: full
  match: <ORGANIZATION> <POST> [<PERSON>]
  with:
    precision: 0.57
- label: PERSON
  slot: person_out
  kind: full
  match: ', [<PERSON>] ,'
  with:
    precision: 0.5
- label: PERSON
  slot: person_out
  kind: full
  match: <ORGANIZATION> <like_said> [<PERSON>] has
  with:
    precision: 0.5
- label: PERSON
  slot: person_out
  kind: full
  match: that [<PERSON>]
  with:
    precision: 0.5
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] , its'
  with:
    precision: 0.5
- label: PERSON
  slot: person_out
  kind: full
  match: <like_said> [<PERSON>] , <POST>
  with:
    precision: 0.46
- label: PERSON
  slot: person_out
  kind: full
  match: founder [<PERSON>]
  with:
    precision: 0.45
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
    precision: 0.44
- label: PERSON
  slot: person_out
  kind: full
  match: and <POST> [<PERSON>]
  with:
    precision: 0.42
- label: PERSON
  slot: person_out
  kind: full
  match: ', [<PERSON>]'
  with:
    precision: 0.4
- label: PERSON
  slot: person_out
  kind: full
  match: '[<PERSON>] on'
  with:
    precision: 0.4
- label: PERSON
  slot: person_out
  kind: shape
  match: '[<PERSON>]'
  with:
    precision: 0.21
- label: PERSON
  slot: person_out
  kind: soft
  match: <like_succeeds> ~4 [<PERSON>]
  with:
    precision: 0.97
- label: PERSON
  slot: person_out
  kind: soft
  match: <like_succeeding> ~4 [<PERSON>]
  with:
    precision: 0.9
- label: PERSON
  slot: person_out
  kind: soft
  match: <like_succeed> ~4 [<PERSON>]
  with:
    precision: 0.88
- label: PERSON
  slot: person_out
  kind: soft
  match: <like_held> ~4 [<PERSON>]
  with:
    precision: 0.88
- label: PERSON
  slot: person_out
  kind: soft
  match: '[<PERSON>] ~4 <like_resigned>'
  with:
    precision: 0.83
- label: PERSON
  slot: person_out
  kind: soft
  match: <like_takes> ~4 [<PERSON>]
  with:
    precision: 0.75
- label: PERSON
  slot: person_out
  kind: soft
  match: '[<PERSON>] ~4 <like_retired>'
  with:
    precision: 0.68
- label: PERSON
  slot: person_out
  kind: soft
  match: '[<PERSON>] ~4 <like_held>'
  with:
    precision: 0.67
- label: PERSON
  slot: person_out
  kind: soft
  match: <like_dismissed> ~4 [<PERSON>]
  with:
    precision: 0.67
- label: PERSON
  slot: person_out
  kind: soft
  match: '[<PERSON>] ~4 <like_retires>'
  with:
    precision: 0.67
- label: PERSON
  slot: person_out
  kind: soft
  match: '[<PERSON>] ~4 <like_succeeded>'
  with:
    precision: 0.67
- label: PERSON
  slot: person_out
  kind: soft
  match: '[<PERSON>] ~4 <like_stepping>'
  with:
    precision: 0.57
- label: PERSON
  slot: person_out
  kind: soft
  match: '[<PERSON>] ~4 <like_died>'
  with:
    precision: 0.5
- label: PERSON
  slot: person_out
  kind: soft
  match: <like_said> ~4 [<PERSON>]
  with:
    precision: 0.41
- label: POST
  slot: post
  kind: full
  match: was <like_elected> [<POST>]
  with:
    precision: 0.96
- label: POST
  slot: post
  kind: full
  match: <like_resigned> as [<POST>]
  with:
    precision: 0.95
- label: POST
  slot: post
  kind: full
  match: become [<POST>]
  with:
    precision: 0.94
- label: POST
  slot: post
  kind: full
  match: <PERSON> as [<POST>] and
  with:
    precision: 0.93
- label: POST
  slot: post
  kind: full
  match: <PERSON> as [<POST>] .
  with:
    precision: 0.93
- label: POST
  slot: post
  kind: full
  match: '[<POST>] , <like_succeeding>'
  with:
    precision: 0.92
- label: POST
  slot: post
  kind: full
  match: <like_elected> [<POST>] .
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
  match: '[<POST>] and <PERSON>'
  with:
    precision: 0.91
- label: POST
  slot: post
  kind: full
  match: '[<POST>] on'
  with:
    precision: 0.91
- label: POST
  slot: post
  kind: full
  match: been <like_elected> [<POST>]
  with:
    precision: 0.91
- label: POST
  slot: post
  kind: full
  match: been named [<POST>]
  with:
    precision: 0.91
- label: POST
  slot: post
  kind: full
  match: <like_elected> <PERSON> [<POST>]
  with:
    precision: 0.9
- label: POST
  slot: post
  kind: full
  match: as [<POST>] ,
  with:
    precision: 0.9
- label: POST
  slot: post
  kind: full
  match: named [<POST>] .
  with:
    precision: 0.9
- label: POST
  slot: post
  kind: full
  match: named [<POST>] and
  with:
    precision: 0.9
- label: POST
  slot: post
  kind: full
  match: as [<POST>] and
  with:
    precision: 0.88
- label: POST
  slot: post
  kind: full
  match: of [<POST>]
  with:
    precision: 0.88
- label: POST
  slot: post
  kind: full
  match: '[<POST>] , <like_effective>'
  with:
    precision: 0.88
- label: POST
  slot: post
  kind: full
  match: named <PERSON> [<POST>]
  with:
    precision: 0.88
- label: POST
  slot: post
  kind: full
  match: was named [<POST>]
  with:
    precision: 0.87
- label: POST
  slot: post
  kind: full
  match: ', as [<POST>]'
  with:
    precision: 0.86
- label: POST
  slot: post
  kind: full
  match: <PERSON> [<POST>] and
  with:
    precision: 0.85
- label: POST
  slot: post
  kind: full
  match: '[<POST>] of its'
  with:
    precision: 0.79
- label: POST
  slot: post
  kind: full
  match: as [<POST>]
  with:
    precision: 0.77
- label: POST
  slot: post
  kind: full
  match: <POST> and [<POST>] .
  with:
    precision: 0.77
- label: POST
  slot: post
  kind: full
  match: '[<POST>] and'
  with:
    precision: 0.75
- label: POST
  slot: post
  kind: full
  match: <POST> and [<POST>] ,
  with:
    precision: 0.73
- label: POST
  slot: post
  kind: full
  match: '[<POST>] .'
  with:
    precision: 0.7
- label: POST
  slot: post
  kind: full
  match: <POST> and [<POST>]
  with:
    precision: 0.69
- label: POST
  slot: post
  kind: shape
  match: '[<POST>]'
  with:
    precision: 0.5
- label: POST
  slot: post
  kind: soft
  match: <like_resigned> ~4 [<POST>]
  with:
    precision: 0.95
- label: POST
  slot: post
  kind: soft
  match: <like_elected> ~4 [<POST>]
  with:
    precision: 0.9
- label: POST
  slot: post
  kind: soft
  match: '[<POST>] ~4 <like_resigned>'
  with:
    precision: 0.9
- label: POST
  slot: post
  kind: soft
  match: <like_director> ~4 [<POST>]
  with:
    precision: 0.88
- label: POST
  slot: post
  kind: soft
  match: '[<POST>] ~4 <like_effective>'
  with:
    precision: 0.85
- label: POST
  slot: post
  kind: soft
  match: '[<POST>] ~4 <like_succeeding>'
  with:
    precision: 0.81
- label: POST
  slot: post
  kind: soft
  match: <like_stepping> ~4 [<POST>]
  with:
    precision: 0.8
- label: POST
  slot: post
  kind: soft
  match: '[<POST>] ~4 <like_retired>'
  with:
    precision: 0.77
- label: POST
  slot: post
  kind: soft
  match: <like_succeed> ~4 [<POST>]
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
  match: <like_duties> ~4 [<POST>]
  with:
    precision: 0.75
- label: POST
  slot: post
  kind: soft
  match: '[<POST>] ~4 <like_retirement>'
  with:
    precision: 0.75
- label: POST
  slot: post
  kind: soft
  match: <like_said> ~4 [<POST>]
  with:
    precision: 0.72
- label: POST
  slot: post
  kind: soft
  match: <like_retired> ~4 [<POST>]
  with:
    precision: 0.7
- label: POST
  slot: post
  kind: soft
  match: <like_position> ~4 [<POST>]
  with:
    precision: 0.67
- label: POST
  slot: post
  kind: soft
  match: <like_role> ~4 [<POST>]
  with:
    precision: 0.67
- label: POST
  slot: post
  kind: soft
  match: <like_serve> ~4 [<POST>]
  with:
    precision: 0.6
- label: POST
  slot: post
  kind: soft
  match: <like_promoted> ~4 [<POST>]
  with:
    precision: 0.56
- label: POST
  slot: post
  kind: soft
  match: <like_hired> ~4 [<POST>]
  with:
    precision: 0.5
- label: POST
  slot: post
  kind: soft
  match: <like_replaced> ~4 [<POST>]
  with:
    precision: 0.5
- label: POST
  slot: post
  kind: soft
  match: <like_intends> ~4 [<POST>]
  with:
    precision: 0.5
- label: POST
  slot: post
  kind: soft
  match: <like_succeeds> ~4 [<POST>]
  with:
    precision: 0.43
- label: POST
  slot: post
  kind: soft
  match: <like_held> ~4 [<POST>]
  with:
    precision: 0.33
- label: POST
  slot: post
  kind: soft
  match: '[<POST>] ~4 <like_said>'
  with:
    precision: 0.3
