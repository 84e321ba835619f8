# Learnt patterns, in the syntax of written ones. An edit takes effect when the pipeline is loaded.
# `term` and `phrase` rules read the words. In the others, <LABEL> is an entity, a term or a name.
# `precision` is the share of a rule's matches in the examples that were right.
words:
  like_aeropuerto: aeropuerto|isla|provincia
  like_compania: compania
  like_cerca: cerca
  like_aerolinea: aerolinea|empresa
  like_aterrizar: aterrizar
  like_despegar: despegar
  like_helicoptero: helicoptero
  like_hun: hun
  like_dirigia: dirigia|partia
  like_kilometros: kilometros|departamento
  like_mar: mar
  like_rumbo: rumbo
  like_viajaban: viajaban
  like_caza: caza
  like_destino: destino
  like_elevo: elevo
  like_iban: iban
  like_informaron: informaron
  like_procedente: procedente
  like_salido: salido|procedia|venia
  like_salio: salio
  like_sufrio: sufrio
  like_volaba: volaba
  like_acabo: acabo
  like_carga: carga
  like_causo: causo
  like_deja: deja
  like_gravedad: gravedad
  like_helicopteros: helicopteros
  like_jet: jet
  like_llegaba: llegaba
  like_operado: operado
  like_saldo: saldo
  like_salieron: salieron
rules:
- label: EVENT_TYPE
  slot: accident_type
  kind: term
  match: se estrello
  with:
    precision: 1.0
- label: EVENT_TYPE
  slot: accident_type
  kind: term
  match: aterrizaje forzoso | cayo | desplomarse | estrellarse | se desploma | se desplomo | se estrella
    | se precipito | se sale de la pista | se salio de la pista
  with:
    precision: 0.8
- label: EVENT_TYPE
  slot: accident_type
  kind: term
  match: aterrizar de emergencia | cae | caer | caida | colision | se incendio
  with:
    precision: 0.6
- label: EVENT_TYPE
  slot: accident_type
  kind: phrase
  match: accidentarse | amerizaje | amerizar | aterrizaje de emergencia | cae al mar | capoto | chocan
    | choco | colisionar | desaparecido | desaparecio | despista | desplome | estallo | explota | incendiarse
    | salirse de la pista | se accidenta | se despisto | se estrellara | se ha estrellado | se incendia
    | se partio | se precipita
  with:
    precision: 0.4
- label: EVENT_TYPE
  slot: accident_type
  kind: phrase
  match: cayo al mar
  with:
    precision: 0.2
- label: AIRCRAFT
  slot: aircraft
  kind: phrase
  match: atr 72 | avioneta
  with:
    precision: 0.6
- label: AIRCRAFT
  slot: aircraft
  kind: phrase
  match: \" airbus a 300 \" | \" black hawk \" | \" fokker 27 \" | \" fokker 28 \" | \" let 410 \" | \"
    phantom \" | \" piper navajo \" | \" saab 340 \" | \" tornado \" | \" tupolev 154 \" | airbus 300
    | airbus 330 | airbus a 310 | an 24 | antonov 32 | antonov 74 | antonov an 140 | atr 42 | avro rj
    85 | bell 212 | black hawk | boeing 727 | boeing 737 | boeing 737 400 | boeing 737 800 | boeing 757
    | boeing 777 | cessna 152 | cessna caravan | crj 900 | dc 9 | de havilland otter | embraer 120 | embraer
    bandeirante | eurocopter ec 135 | eurofighter | f 18 | fokker f 28 | globo aerostatico | hawker 800
    | hercules c 130 | hs 748 | islander | learjet 35 | let 410 | md 80 | mi 17 | mi 8 | monomotor | planeador
    | tupolev | twin otter
  with:
    precision: 0.4
- label: AIRCRAFT
  slot: aircraft
  kind: phrase
  match: antonov | cessna | helicoptero
  with:
    precision: 0.2
- label: AIRLINE
  slot: airline
  kind: phrase
  match: \" continental \" | aerocarga del llano | aerocaribe | aeroflot | aerolineas del sur | aerollanos
    | aeroservicios del cortes | aerotaxis del centro | air europa | air mauritanie | air nostrum | alas
    del istmo | andesur | aseman | asiana airlines | aviaco | binter | british midland | caspian air |
    china southwest airlines | dana air | delta star aviation | ejercito del aire | fedex | formosa airlines
    | fuerza aerea italiana | fuerza aerea mexicana | globos del sol | helipirineos | islena | kenai air
    | klm | korean air | lao airlines | lineas aereas turcas | lion air | marina | pgr | philippine airlines
    | policia federal | procuraduria general de la republica | royal air maroc | secretaria de marina
    | sita air | swiftair | turkish airlines | twa | volga avia
  with:
    precision: 0.4
- label: AIRLINE
  slot: airline
  kind: phrase
  match: fuerza aerea
  with:
    precision: 0.2
- label: CAUSE
  slot: cause
  kind: phrase
  match: exceso de carga | fuerte viento | fuga de combustible | mal tiempo | perdida de potencia | quedo
    sin combustible
  with:
    precision: 0.6
- label: CAUSE
  slot: cause
  kind: phrase
  match: averia de un motor | averia en el sistema hidraulico | banco de niebla | bomba | choco con un
    cable | desprendio un ala | entro por error en la pista | error de pilotaje | error del piloto | escasa
    visibilidad | espesa niebla | falla en el motor | falla mecanica | falla tecnica | fallas mecanicas
    | fallo del piloto automatico | fallo mecanico | fallos electricos | falta de combustible | fuerte
    nevada | fuertes rachas de viento | fuertes turbulencias | golpeo cables de alta tension | granizo
    | hielo en la pista | impacto con un ave | lluvia | malas condiciones meteorologicas | misil | motor
    se paro | neblina | nubosidad baja | perdio altura | problemas en un motor | reventarse un neumatico
    | rozo un cable | se pararan sus dos motores | sobrepeso | tormenta de arena | tormenta de nieve |
    tormenta tropical | tren de aterrizaje | turbulencias
  with:
    precision: 0.4
- label: CAUSE
  slot: cause
  kind: phrase
  match: tormenta
  with:
    precision: 0.2
- label: PEOPLE
  slot: crew
  kind: phrase
  match: piloto
  with:
    value: 1
    precision: 0.2
- label: PEOPLE
  slot: crew
  kind: phrase
  match: doce tripulantes
  with:
    value: 12
    precision: 0.4
- label: PEOPLE
  slot: crew
  kind: phrase
  match: dos tripulantes
  with:
    value: 2
    precision: 0.6
- label: PEOPLE
  slot: crew
  kind: phrase
  match: dos pilotos | dos pilotos murieron | murieron el piloto y el copiloto
  with:
    value: 2
    precision: 0.4
- label: PEOPLE
  slot: crew
  kind: phrase
  match: tres tripulantes
  with:
    value: 3
    precision: 0.8
- label: PEOPLE
  slot: crew
  kind: phrase
  match: cuatro miembros de la tripulacion | tripulacion de cuatro
  with:
    value: 4
    precision: 0.4
- label: PEOPLE
  slot: crew
  kind: phrase
  match: cinco tripulantes | murieron sus cinco tripulantes
  with:
    value: 5
    precision: 0.4
- label: PEOPLE
  slot: crew
  kind: phrase
  match: seis tripulantes
  with:
    value: 6
    precision: 0.8
- label: PEOPLE
  slot: crew
  kind: phrase
  match: siete tripulantes
  with:
    value: 7
    precision: 0.6
- label: PEOPLE
  slot: crew
  kind: phrase
  match: siete miembros de la tripulacion
  with:
    value: 7
    precision: 0.4
- label: PEOPLE
  slot: crew
  kind: phrase
  match: ocho tripulantes
  with:
    value: 8
    precision: 0.8
- label: PEOPLE
  slot: crew
  kind: phrase
  match: nueve tripulantes
  with:
    value: 9
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: victimas mortales
  with:
    value: 0
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: piloto de una avioneta de fumigacion murio | su piloto ha fallecido | una mujer murio
  with:
    value: 1
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: diez personas murieron
  with:
    value: 10
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: once muertos
  with:
    value: 11
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: dos muertos
  with:
    value: 2
    precision: 0.6
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: dos jovenes fallecidos | dos ocupantes de esta murieron | dos pasajeros murieron | dos personas
    murieron | dos pilotos murieron | murieron el piloto y el copiloto
  with:
    value: 2
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: tres muertos
  with:
    value: 3
    precision: 0.6
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: mueren tres | murieron tres personas | tres cadaveres | tres personas fallecieron
  with:
    value: 3
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: cuatro muertos
  with:
    value: 4
    precision: 0.6
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: cuatro soldados estadounidenses murieron | fallecieron cuatro elementos
  with:
    value: 4
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: cinco muertos
  with:
    value: 5
    precision: 0.8
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: cinco murieron | cinco personas murieron | murieron sus cinco tripulantes
  with:
    value: 5
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: seis buscadores de oro | seis personas murieron
  with:
    value: 6
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: sesenta y dos personas murieron
  with:
    value: 62
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: siete militares muertos | siete militares murieron
  with:
    value: 7
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: murieron sus ocho ocupantes | ocho de las quince personas que viajaban en un helicoptero murieron
  with:
    value: 8
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: nueve el numero de muertos | nueve muertos | nueve personas murieron
  with:
    value: 9
    precision: 0.4
- label: DAMAGES
  slot: deaths
  kind: phrase
  match: nueve
  with:
    value: 9
    precision: 0.2
- label: LOCATION
  slot: destination
  kind: phrase
  match: bogota
  with:
    precision: 0.6
- label: LOCATION
  slot: destination
  kind: phrase
  match: atar | boston | bristol | canton | catacamas | ciudad constitucion | constantina | coyhaique
    | cuenca | enugu | erzurum | gando | gran canaria | guadalajara | iloilo | jarkov | juba | jumla |
    logan | lombok | melilla | menorca | pamplona | phoenix | pristina | quetzaltenango | saltillo | samara
    | teheran | tenerife | tuxtla gutierrez | yazd
  with:
    precision: 0.4
- label: LOCATION
  slot: destination
  kind: phrase
  match: madrid | oaxaca
  with:
    precision: 0.2
- label: FLIGHT
  slot: flight_number
  kind: phrase
  match: 1420 | 363 | 4146 | kl 437
  with:
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: ilesos
  with:
    value: 0
    precision: 0.8
- label: DAMAGES
  slot: injured
  kind: phrase
  match: no hay heridos
  with:
    value: 0
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: otra resulto herida | un herido
  with:
    value: 1
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: doce heridos | doce personas resultaron heridas
  with:
    value: 12
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: trece resultaron heridas
  with:
    value: 13
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: quince personas resultaron heridas
  with:
    value: 15
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: dos heridos | dos lesionados
  with:
    value: 2
    precision: 0.6
- label: DAMAGES
  slot: injured
  kind: phrase
  match: dos personas resultaron heridas | dos personas resultaron lesionadas
  with:
    value: 2
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: tres sufrieron heridas
  with:
    value: 3
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: treintena de personas resultaron heridas
  with:
    value: 30
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: cuatro resultaron heridos
  with:
    value: 4
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: cinco mas resultaron lesionados
  with:
    value: 5
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: ocho pasajeros sufrieron contusiones | ocho personas quedaron heridas
  with:
    value: 8
    precision: 0.4
- label: DAMAGES
  slot: injured
  kind: phrase
  match: nueve estan heridos | nueve personas sufrieron heridas
  with:
    value: 9
    precision: 0.4
- label: LOCATION
  slot: origin
  kind: phrase
  match: seul
  with:
    precision: 0.6
- label: LOCATION
  slot: origin
  kind: phrase
  match: ankara | birmingham | brescia | cancun | caracas | chengdu | coahuila | colon | colorado | cozumel
    | denver | duala | estambul | flores | ghedi | hamburgo | huejotzingo | iguala | indianapolis | isfahan
    | jartum | la ceiba | leticia | lisboa | loreto | maiquetia | manila | mehrabad | montevideo | moscu
    | nuakchot | odesa | palma de mallorca | petropavlovsk | pokhara | quintana roo | santa cruz | surabaya
    | taipei | tamanrasset | tamazula | torreon | valdivia | vientian | yopal
  with:
    precision: 0.4
- label: PEOPLE
  slot: passengers
  kind: phrase
  match: ocho de las quince personas que viajaban en un helicoptero murieron
  with:
    value: 15
    precision: 0.4
- label: PEOPLE
  slot: passengers
  kind: phrase
  match: tres pasajeros
  with:
    value: 3
    precision: 0.4
- label: PEOPLE
  slot: passengers
  kind: phrase
  match: cinco pasajeros
  with:
    value: 5
    precision: 0.6
- label: PEOPLE
  slot: passengers
  kind: phrase
  match: seis pasajeros
  with:
    value: 6
    precision: 0.4
- label: PEOPLE
  slot: passengers
  kind: phrase
  match: siete pasajeros
  with:
    value: 7
    precision: 0.4
- label: PEOPLE
  slot: passengers
  kind: phrase
  match: ocho turistas
  with:
    value: 8
    precision: 0.4
- label: PEOPLE
  slot: passengers
  kind: phrase
  match: nueve pasajeros
  with:
    value: 9
    precision: 0.4
- label: LOCATION
  slot: place
  kind: phrase
  match: sevilla
  with:
    precision: 0.6
- label: LOCATION
  slot: place
  kind: phrase
  match: aeropuerto internacional de toluca | alaska | albacete | amazonas | ancona | atar | atlixco |
    atoyac | bahia de kino | baja california sur | bangui | batna | baviera | benasque | birmingham |
    boston | boyaca | canatlan | chengdu | chiapas | chiloe | coahuila | coban | colon | cordoba | cuenca
    | dolpa | durango | edimburgo | erzurum | eubea | fresnillo | fukuoka | grafenwoehr | guerrero | guilin
    | homer | huesca | isla mayor | itaituba | jarkov | jerez | kamchatka | kansas city | kashan | knoxville
    | lagos | leticia | logan | lombok | loreto | los roques | manchester | mar adriatico | medellin |
    medinaceli | mehrabad | mekong | menorca | mindoro | misuri | navojoa | navolato | ocosingo | olancho
    | plateros | port harcourt | pristina | pusan | ramos arizpe | rio cuarto | rotterdam | saltillo |
    samara | san francisco | santa rita | sichuan | sinaloa | sogamoso | sombrerete | sonora | soria |
    soto la marina | tamaulipas | teheran | tenerife | tennessee | teotihuacan | tiznit | tlacotepec |
    toluca | toulouse | wau | xiangkhoang | zaragoza
  with:
    precision: 0.4
- label: LOCATION
  slot: place
  kind: phrase
  match: oaxaca | para
  with:
    precision: 0.2
- label: PEOPLE
  slot: survivors
  kind: phrase
  match: nadie sobrevivio | no encontraron supervivientes | no hay supervivientes | no hubo sobrevivientes
  with:
    value: 0
    precision: 0.4
- label: PEOPLE
  slot: survivors
  kind: phrase
  match: un sobreviviente | un soldado sobrevivio | unico superviviente | uno sobrevivio
  with:
    value: 1
    precision: 0.4
- label: PEOPLE
  slot: survivors
  kind: phrase
  match: trece supervivientes
  with:
    value: 13
    precision: 0.4
- label: PEOPLE
  slot: survivors
  kind: phrase
  match: dos supervivientes
  with:
    value: 2
    precision: 0.6
- label: PEOPLE
  slot: survivors
  kind: phrase
  match: tres sobrevivientes
  with:
    value: 3
    precision: 0.4
- label: PEOPLE
  slot: survivors
  kind: phrase
  match: seis supervivientes
  with:
    value: 6
    precision: 0.4
- label: PEOPLE
  slot: survivors
  kind: phrase
  match: siete personas fueron rescatadas con vida | siete personas sobrevivieron | siete supervivientes
  with:
    value: 7
    precision: 0.4
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: al [<EVENT_TYPE>]
  with:
    precision: 0.95
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] <DATE>'
  with:
    precision: 0.93
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: que [<EVENT_TYPE>]
  with:
    precision: 0.93
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: ^ [<EVENT_TYPE>]
  with:
    precision: 0.91
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] el'
  with:
    precision: 0.88
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: <COUNT> [<EVENT_TYPE>]
  with:
    precision: 0.83
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] este'
  with:
    precision: 0.83
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] de'
  with:
    precision: 0.8
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: ': [<EVENT_TYPE>]'
  with:
    precision: 0.8
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] la'
  with:
    precision: 0.8
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] en <COUNT>'
  with:
    precision: 0.75
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: <NAME> [<EVENT_TYPE>]
  with:
    precision: 0.75
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] a'
  with:
    precision: 0.75
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] y'
  with:
    precision: 0.75
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] en'
  with:
    precision: 0.72
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: ', [<EVENT_TYPE>]'
  with:
    precision: 0.67
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: <like_caza> [<EVENT_TYPE>]
  with:
    precision: 0.67
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] al <like_aterrizar>'
  with:
    precision: 0.67
- label: EVENT_TYPE
  slot: accident_type
  kind: full
  match: '[<EVENT_TYPE>] al'
  with:
    precision: 0.64
- label: EVENT_TYPE
  slot: accident_type
  kind: shape
  match: '[<EVENT_TYPE>]'
  with:
    precision: 0.88
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_aeropuerto>'
  with:
    precision: 0.86
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_cerca>'
  with:
    precision: 0.83
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: <like_helicoptero> ~4 [<EVENT_TYPE>]
  with:
    precision: 0.83
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: <like_caza> ~4 [<EVENT_TYPE>]
  with:
    precision: 0.75
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_aterrizar>'
  with:
    precision: 0.75
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_helicopteros>'
  with:
    precision: 0.75
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: <like_compania> ~4 [<EVENT_TYPE>]
  with:
    precision: 0.67
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: <like_gravedad> ~4 [<EVENT_TYPE>]
  with:
    precision: 0.67
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_carga>'
  with:
    precision: 0.67
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_helicoptero>'
  with:
    precision: 0.67
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_jet>'
  with:
    precision: 0.67
- label: EVENT_TYPE
  slot: accident_type
  kind: soft
  match: '[<EVENT_TYPE>] ~4 <like_mar>'
  with:
    precision: 0.62
- label: AIRCRAFT
  slot: aircraft
  kind: full
  match: el [<AIRCRAFT>]
  with:
    precision: 0.96
- label: AIRCRAFT
  slot: aircraft
  kind: full
  match: '[<AIRCRAFT>] ,'
  with:
    precision: 0.88
- label: AIRCRAFT
  slot: aircraft
  kind: full
  match: '[<AIRCRAFT>] de la'
  with:
    precision: 0.86
- label: AIRCRAFT
  slot: aircraft
  kind: full
  match: ^ <COUNT> [<AIRCRAFT>]
  with:
    precision: 0.86
- label: AIRCRAFT
  slot: aircraft
  kind: full
  match: la [<AIRCRAFT>]
  with:
    precision: 0.83
- label: AIRCRAFT
  slot: aircraft
  kind: full
  match: <COUNT> [<AIRCRAFT>] que
  with:
    precision: 0.8
- label: AIRCRAFT
  slot: aircraft
  kind: full
  match: <COUNT> [\" <AIRCRAFT> \"]
  with:
    precision: 0.8
- label: AIRCRAFT
  slot: aircraft
  kind: full
  match: '[\" <AIRCRAFT> \"] de'
  with:
    precision: 0.8
- label: AIRCRAFT
  slot: aircraft
  kind: full
  match: ^ el [\" <AIRCRAFT> \"]
  with:
    precision: 0.8
- label: AIRCRAFT
  slot: aircraft
  kind: full
  match: '[<AIRCRAFT>] de'
  with:
    precision: 0.79
- label: AIRCRAFT
  slot: aircraft
  kind: full
  match: '[<AIRCRAFT>] en'
  with:
    precision: 0.75
- label: AIRCRAFT
  slot: aircraft
  kind: full
  match: <COUNT> [<AIRCRAFT>]
  with:
    precision: 0.68
- label: AIRCRAFT
  slot: aircraft
  kind: full
  match: '[<AIRCRAFT>] <EVENT_TYPE>'
  with:
    precision: 0.55
- label: AIRCRAFT
  slot: aircraft
  kind: full
  match: del [<AIRCRAFT>]
  with:
    precision: 0.5
- label: AIRCRAFT
  slot: aircraft
  kind: shape
  match: '[\" <AIRCRAFT> \"]'
  with:
    precision: 0.91
- label: AIRCRAFT
  slot: aircraft
  kind: shape
  match: '[<AIRCRAFT>]'
  with:
    precision: 0.72
- label: AIRCRAFT
  slot: aircraft
  kind: soft
  match: '[<AIRCRAFT>] ~4 <like_compania>'
  with:
    precision: 0.88
- label: AIRCRAFT
  slot: aircraft
  kind: soft
  match: '[<AIRCRAFT>] ~4 <like_dirigia>'
  with:
    precision: 0.75
- label: AIRCRAFT
  slot: aircraft
  kind: soft
  match: '[<AIRCRAFT>] ~4 <like_salido>'
  with:
    precision: 0.67
- label: AIRCRAFT
  slot: aircraft
  kind: soft
  match: '[<AIRCRAFT>] ~4 <like_operado>'
  with:
    precision: 0.67
- label: AIRCRAFT
  slot: aircraft
  kind: soft
  match: '[<AIRCRAFT>] ~4 <like_salio>'
  with:
    precision: 0.67
- label: AIRLINE
  slot: airline
  kind: full
  match: avion de [<AIRLINE>]
  with:
    precision: 0.89
- label: AIRLINE
  slot: airline
  kind: full
  match: '[<AIRLINE>] ,'
  with:
    precision: 0.85
- label: AIRLINE
  slot: airline
  kind: full
  match: <like_compania> [<AIRLINE>]
  with:
    precision: 0.83
- label: AIRLINE
  slot: airline
  kind: full
  match: '[<AIRLINE>] en'
  with:
    precision: 0.8
- label: AIRLINE
  slot: airline
  kind: full
  match: '[<AIRLINE>] <EVENT_TYPE>'
  with:
    precision: 0.75
- label: AIRLINE
  slot: airline
  kind: full
  match: de [<AIRLINE>]
  with:
    precision: 0.74
- label: AIRLINE
  slot: airline
  kind: full
  match: '[<AIRLINE> del <NAME>] ,'
  with:
    precision: 0.67
- label: AIRLINE
  slot: airline
  kind: full
  match: '[<AIRLINE>] \"'
  with:
    precision: 0.5
- label: AIRLINE
  slot: airline
  kind: shape
  match: '[<AIRLINE> del <NAME>]'
  with:
    precision: 0.67
- label: AIRLINE
  slot: airline
  kind: shape
  match: '[<AIRLINE>]'
  with:
    precision: 0.65
- label: AIRLINE
  slot: airline
  kind: shape
  match: '[<NAME> del <NAME>]'
  with:
    precision: 0.5
- label: AIRLINE
  slot: airline
  kind: soft
  match: <like_aerolinea> ~4 [<AIRLINE>]
  with:
    precision: 0.8
- label: AIRLINE
  slot: airline
  kind: soft
  match: <like_compania> ~4 [<AIRLINE>]
  with:
    precision: 0.78
- label: AIRLINE
  slot: airline
  kind: soft
  match: <like_hun> ~4 [<AIRLINE>]
  with:
    precision: 0.75
- label: AIRLINE
  slot: airline
  kind: soft
  match: <like_compania> ~4 [<NAME> del <NAME>]
  with:
    precision: 0.67
- label: AIRLINE
  slot: airline
  kind: soft
  match: '[<AIRLINE>] ~4 <like_aeropuerto>'
  with:
    precision: 0.67
- label: AIRLINE
  slot: airline
  kind: soft
  match: <like_helicoptero> ~4 [<AIRLINE>]
  with:
    precision: 0.5
- label: CAUSE
  slot: cause
  kind: full
  match: <COUNT> [<CAUSE>]
  with:
    precision: 0.88
- label: CAUSE
  slot: cause
  kind: full
  match: '[<CAUSE>] y'
  with:
    precision: 0.88
- label: CAUSE
  slot: cause
  kind: full
  match: '[<CAUSE>] .'
  with:
    precision: 0.83
- label: CAUSE
  slot: cause
  kind: full
  match: '[<CAUSE>] en'
  with:
    precision: 0.75
- label: CAUSE
  slot: cause
  kind: full
  match: '[<CAUSE>] ,'
  with:
    precision: 0.67
- label: CAUSE
  slot: cause
  kind: full
  match: que se [quedo <CAUSE>]
  with:
    precision: 0.67
- label: CAUSE
  slot: cause
  kind: shape
  match: '[<CAUSE>]'
  with:
    precision: 0.81
- label: CAUSE
  slot: cause
  kind: shape
  match: '[quedo <CAUSE>]'
  with:
    precision: 0.67
- label: CAUSE
  slot: cause
  kind: soft
  match: <like_sufrio> ~4 [<CAUSE>]
  with:
    precision: 0.75
- label: PEOPLE
  slot: crew
  kind: full
  match: <PEOPLE> y [<PEOPLE>]
  with:
    precision: 0.94
- label: PEOPLE
  slot: crew
  kind: full
  match: y [<DAMAGES>] , informo
  with:
    precision: 0.67
- label: PEOPLE
  slot: crew
  kind: shape
  match: '[<PEOPLE>]'
  with:
    precision: 0.27
- label: PEOPLE
  slot: crew
  kind: shape
  match: '[<DAMAGES>]'
  with:
    precision: 0.02
- label: DATE
  slot: date
  kind: full
  match: <EVENT_TYPE> [<DATE>]
  with:
    precision: 0.93
- label: DATE
  slot: date
  kind: full
  match: '[<DATE>] al'
  with:
    precision: 0.91
- label: DATE
  slot: date
  kind: full
  match: '[<DATE>] en'
  with:
    precision: 0.88
- label: DATE
  slot: date
  kind: full
  match: la [<DATE>]
  with:
    precision: 0.86
- label: DATE
  slot: date
  kind: full
  match: <DAMAGES> [<DATE>]
  with:
    precision: 0.83
- label: DATE
  slot: date
  kind: full
  match: <EVENT_TYPE> este [<DATE>]
  with:
    precision: 0.83
- label: DATE
  slot: date
  kind: full
  match: <EVENT_TYPE> el [<DATE>]
  with:
    precision: 0.8
- label: DATE
  slot: date
  kind: full
  match: '[<DATE>] sobre'
  with:
    precision: 0.67
- label: DATE
  slot: date
  kind: full
  match: este [<DATE>]
  with:
    precision: 0.56
- label: DATE
  slot: date
  kind: full
  match: el [<DATE>]
  with:
    precision: 0.5
- label: DATE
  slot: date
  kind: full
  match: '[<DATE>] ,'
  with:
    precision: 0.41
- label: DATE
  slot: date
  kind: shape
  match: '[<DATE>]'
  with:
    precision: 0.41
- label: DATE
  slot: date
  kind: soft
  match: '[<DATE>] ~4 <like_aeropuerto>'
  with:
    precision: 0.89
- label: DATE
  slot: date
  kind: soft
  match: <like_compania> ~4 [<DATE>]
  with:
    precision: 0.75
- label: DATE
  slot: date
  kind: soft
  match: <like_mar> ~4 [<DATE>]
  with:
    precision: 0.75
- label: DATE
  slot: date
  kind: soft
  match: <like_acabo> ~4 [<DATE>]
  with:
    precision: 0.67
- label: DATE
  slot: date
  kind: soft
  match: <like_gravedad> ~4 [<DATE>]
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: full
  match: 'accidente : [<DAMAGES>]'
  with:
    precision: 0.88
- label: DAMAGES
  slot: deaths
  kind: full
  match: ^ [<DAMAGES>] al <EVENT_TYPE>
  with:
    precision: 0.78
- label: DAMAGES
  slot: deaths
  kind: full
  match: los [<DAMAGES>]
  with:
    precision: 0.75
- label: DAMAGES
  slot: deaths
  kind: full
  match: '[<DAMAGES>] y <PEOPLE>'
  with:
    precision: 0.75
- label: DAMAGES
  slot: deaths
  kind: full
  match: ^ [<DAMAGES>] y
  with:
    precision: 0.75
- label: DAMAGES
  slot: deaths
  kind: full
  match: a [<DAMAGES>] por
  with:
    precision: 0.75
- label: DAMAGES
  slot: deaths
  kind: full
  match: '[<DAMAGES>] y'
  with:
    precision: 0.74
- label: DAMAGES
  slot: deaths
  kind: full
  match: ; [<DAMAGES>]
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: full
  match: ', y [<DAMAGES>]'
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: full
  match: <LOCATION> <like_deja> [<DAMAGES>]
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: full
  match: '[<DAMAGES>] <DATE> ,'
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: full
  match: '[<DAMAGES>] por'
  with:
    precision: 0.62
- label: DAMAGES
  slot: deaths
  kind: full
  match: y [<DAMAGES>] ,
  with:
    precision: 0.6
- label: DAMAGES
  slot: deaths
  kind: full
  match: ^ [<DAMAGES>]
  with:
    precision: 0.57
- label: DAMAGES
  slot: deaths
  kind: full
  match: '[<DAMAGES>] ,'
  with:
    precision: 0.44
- label: DAMAGES
  slot: deaths
  kind: shape
  match: '[<DAMAGES>]'
  with:
    precision: 0.48
- label: DAMAGES
  slot: deaths
  kind: soft
  match: <like_elevo> ~4 [<DAMAGES>]
  with:
    precision: 0.75
- label: DAMAGES
  slot: deaths
  kind: soft
  match: <like_deja> ~4 [<DAMAGES>]
  with:
    precision: 0.67
- label: DAMAGES
  slot: deaths
  kind: soft
  match: <like_causo> ~4 [<DAMAGES>]
  with:
    precision: 0.5
- label: DAMAGES
  slot: deaths
  kind: soft
  match: <like_saldo> ~4 [<DAMAGES>]
  with:
    precision: 0.5
- label: DAMAGES
  slot: deaths
  kind: soft
  match: '[<DAMAGES>] ~4 <like_gravedad>'
  with:
    precision: 0.5
- label: LOCATION
  slot: destination
  kind: full
  match: <LOCATION> a [<LOCATION>]
  with:
    precision: 0.8
- label: LOCATION
  slot: destination
  kind: full
  match: a [<LOCATION>] con
  with:
    precision: 0.8
- label: LOCATION
  slot: destination
  kind: full
  match: <like_rumbo> a [<LOCATION>]
  with:
    precision: 0.75
- label: LOCATION
  slot: destination
  kind: full
  match: hacia [<LOCATION>]
  with:
    precision: 0.75
- label: LOCATION
  slot: destination
  kind: full
  match: <like_aterrizar> en [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: destination
  kind: full
  match: <like_destino> [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: destination
  kind: full
  match: <like_aeropuerto> de [<LOCATION>] .
  with:
    precision: 0.4
- label: LOCATION
  slot: destination
  kind: shape
  match: '[<LOCATION>]'
  with:
    precision: 0.09
- label: LOCATION
  slot: destination
  kind: soft
  match: <like_dirigia> ~4 [<LOCATION>]
  with:
    precision: 0.83
- label: LOCATION
  slot: destination
  kind: soft
  match: <like_aterrizar> ~4 [<LOCATION>]
  with:
    precision: 0.8
- label: LOCATION
  slot: destination
  kind: soft
  match: <like_rumbo> ~4 [<LOCATION>]
  with:
    precision: 0.75
- label: LOCATION
  slot: destination
  kind: soft
  match: <like_destino> ~4 [<LOCATION>]
  with:
    precision: 0.6
- label: FLIGHT
  slot: flight_number
  kind: full
  match: vuelo [<FLIGHT>]
  with:
    precision: 0.75
- label: FLIGHT
  slot: flight_number
  kind: shape
  match: '[<FLIGHT>]'
  with:
    precision: 0.75
- label: DAMAGES
  slot: injured
  kind: full
  match: <DAMAGES> y [<DAMAGES>]
  with:
    precision: 0.67
- label: DAMAGES
  slot: injured
  kind: full
  match: <like_salieron> [<DAMAGES>]
  with:
    precision: 0.67
- label: DAMAGES
  slot: injured
  kind: full
  match: '[<DAMAGES>] <DATE>'
  with:
    precision: 0.5
- label: DAMAGES
  slot: injured
  kind: full
  match: que [<DAMAGES>]
  with:
    precision: 0.5
- label: DAMAGES
  slot: injured
  kind: shape
  match: '[<DAMAGES>]'
  with:
    precision: 0.24
- label: DAMAGES
  slot: injured
  kind: soft
  match: <like_salieron> ~4 [<DAMAGES>]
  with:
    precision: 0.67
- label: LOCATION
  slot: origin
  kind: full
  match: <like_salido> de [<LOCATION>]
  with:
    precision: 0.88
- label: LOCATION
  slot: origin
  kind: full
  match: de [<LOCATION>] con
  with:
    precision: 0.86
- label: LOCATION
  slot: origin
  kind: full
  match: '[<LOCATION>] a <LOCATION>'
  with:
    precision: 0.8
- label: LOCATION
  slot: origin
  kind: full
  match: <like_despegar> de [<LOCATION>]
  with:
    precision: 0.75
- label: LOCATION
  slot: origin
  kind: full
  match: <like_salio> de [<LOCATION>]
  with:
    precision: 0.75
- label: LOCATION
  slot: origin
  kind: full
  match: entre [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: origin
  kind: full
  match: <like_procedente> de [<LOCATION>]
  with:
    precision: 0.6
- label: LOCATION
  slot: origin
  kind: full
  match: <LOCATION> , [<LOCATION>] ,
  with:
    precision: 0.5
- label: LOCATION
  slot: origin
  kind: full
  match: desde [<LOCATION>]
  with:
    precision: 0.5
- label: LOCATION
  slot: origin
  kind: shape
  match: '[<LOCATION>]'
  with:
    precision: 0.11
- label: LOCATION
  slot: origin
  kind: soft
  match: <like_salido> ~4 [<LOCATION>]
  with:
    precision: 0.88
- label: LOCATION
  slot: origin
  kind: soft
  match: <like_despegar> ~4 [<LOCATION>]
  with:
    precision: 0.83
- label: LOCATION
  slot: origin
  kind: soft
  match: '[<LOCATION>] ~4 <like_rumbo>'
  with:
    precision: 0.8
- label: LOCATION
  slot: origin
  kind: soft
  match: '[<LOCATION>] ~4 <like_destino>'
  with:
    precision: 0.75
- label: LOCATION
  slot: origin
  kind: soft
  match: <like_llegaba> ~4 [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: origin
  kind: soft
  match: <like_volaba> ~4 [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: origin
  kind: soft
  match: <like_procedente> ~4 [<LOCATION>]
  with:
    precision: 0.6
- label: LOCATION
  slot: origin
  kind: soft
  match: <like_aerolinea> ~4 [<LOCATION>]
  with:
    precision: 0.5
- label: PEOPLE
  slot: passengers
  kind: full
  match: con [<PEOPLE>]
  with:
    precision: 0.95
- label: PEOPLE
  slot: passengers
  kind: full
  match: '[<PEOPLE>] y <PEOPLE>'
  with:
    precision: 0.94
- label: PEOPLE
  slot: passengers
  kind: full
  match: con [<COUNT>] personas
  with:
    precision: 0.75
- label: PEOPLE
  slot: passengers
  kind: full
  match: <like_iban> [<PEOPLE>]
  with:
    precision: 0.67
- label: PEOPLE
  slot: passengers
  kind: full
  match: entre los [<PEOPLE>]
  with:
    precision: 0.67
- label: PEOPLE
  slot: passengers
  kind: full
  match: los [<PEOPLE>]
  with:
    precision: 0.46
- label: PEOPLE
  slot: passengers
  kind: full
  match: sus [<PEOPLE>]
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
  match: '[<DAMAGES>]'
  with:
    precision: 0.02
- label: PEOPLE
  slot: passengers
  kind: soft
  match: <like_dirigia> ~4 [<PEOPLE>]
  with:
    precision: 0.75
- label: PEOPLE
  slot: passengers
  kind: soft
  match: <like_iban> ~4 [<PEOPLE>]
  with:
    precision: 0.67
- label: PEOPLE
  slot: passengers
  kind: soft
  match: <like_llegaba> ~4 [<PEOPLE>]
  with:
    precision: 0.67
- label: PEOPLE
  slot: passengers
  kind: soft
  match: <like_viajaban> ~4 [<PEOPLE>]
  with:
    precision: 0.67
- label: LOCATION
  slot: place
  kind: full
  match: <like_aeropuerto> de [<LOCATION>]
  with:
    precision: 0.91
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] , informo'
  with:
    precision: 0.83
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] ; <DAMAGES>'
  with:
    precision: 0.83
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] ;'
  with:
    precision: 0.78
- label: LOCATION
  slot: place
  kind: full
  match: <EVENT_TYPE> en [<LOCATION>] $
  with:
    precision: 0.75
- label: LOCATION
  slot: place
  kind: full
  match: <like_kilometros> de [<LOCATION>]
  with:
    precision: 0.75
- label: LOCATION
  slot: place
  kind: full
  match: en [<LOCATION>] $
  with:
    precision: 0.71
- label: LOCATION
  slot: place
  kind: full
  match: de [<LOCATION>] , en
  with:
    precision: 0.71
- label: LOCATION
  slot: place
  kind: full
  match: ', en [<LOCATION>] ,'
  with:
    precision: 0.67
- label: LOCATION
  slot: place
  kind: full
  match: <like_aterrizar> en [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] , durante'
  with:
    precision: 0.67
- label: LOCATION
  slot: place
  kind: full
  match: en [<LOCATION>] en
  with:
    precision: 0.67
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] $'
  with:
    precision: 0.64
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] , en'
  with:
    precision: 0.58
- label: LOCATION
  slot: place
  kind: full
  match: de [<LOCATION>] ,
  with:
    precision: 0.56
- label: LOCATION
  slot: place
  kind: full
  match: <EVENT_TYPE> en [<LOCATION>]
  with:
    precision: 0.53
- label: LOCATION
  slot: place
  kind: full
  match: '[<LOCATION>] \)'
  with:
    precision: 0.5
- label: LOCATION
  slot: place
  kind: full
  match: <DATE> en [<LOCATION>]
  with:
    precision: 0.5
- label: LOCATION
  slot: place
  kind: full
  match: en [<LOCATION>]
  with:
    precision: 0.48
- label: LOCATION
  slot: place
  kind: shape
  match: '[<LOCATION>]'
  with:
    precision: 0.26
- label: LOCATION
  slot: place
  kind: soft
  match: <like_aeropuerto> ~4 [<LOCATION>]
  with:
    precision: 0.92
- label: LOCATION
  slot: place
  kind: soft
  match: '[<LOCATION>] ~4 <like_kilometros>'
  with:
    precision: 0.8
- label: LOCATION
  slot: place
  kind: soft
  match: <like_mar> ~4 [<LOCATION>]
  with:
    precision: 0.75
- label: LOCATION
  slot: place
  kind: soft
  match: <like_helicoptero> ~4 [<LOCATION>]
  with:
    precision: 0.67
- label: LOCATION
  slot: place
  kind: soft
  match: '[<NAME>] ~4 <like_informaron>'
  with:
    precision: 0.67
- label: LOCATION
  slot: place
  kind: soft
  match: <like_cerca> ~4 [<LOCATION>]
  with:
    precision: 0.62
- label: LOCATION
  slot: place
  kind: soft
  match: <like_kilometros> ~4 [<LOCATION>]
  with:
    precision: 0.57
- label: PEOPLE
  slot: survivors
  kind: full
  match: <DAMAGES> y [<PEOPLE>]
  with:
    precision: 0.75
- label: PEOPLE
  slot: survivors
  kind: full
  match: ^ [<PEOPLE>]
  with:
    precision: 0.75
- label: PEOPLE
  slot: survivors
  kind: full
  match: hay [<PEOPLE>]
  with:
    precision: 0.67
- label: PEOPLE
  slot: survivors
  kind: shape
  match: '[<PEOPLE>]'
  with:
    precision: 0.23
