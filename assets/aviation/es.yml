# Aircraft accidents in Spanish, on top of ../languages/es.yml. docs/patterns.md explains the syntax.
include: [accidents, names.yml]

words:
  mishap: >-
    (se (ha|han|había)?)? (estrell/a/an/ó/aron/ado/ara/aba/arse|precipit/a/ó/aron/ado/ara/arse|desplom/a/ó/aron/ado/ara/arse)|desplome
    |cae/n/r|cayó|cayeron|cayera|ha caído|se vino (abajo|a tierra)|choc/a/an/ó/aron/ar/ado|choque|colisi/ón/ona/onan/onó/onaron/onar
    |(aterriz/aje/a/ó/ar/ado) (de emergencia|forzos/o/amente|de panza)|amerizaje|ameriz/a/ó/ar|amaraje|derrib/ado/ada/o/an|capot/ó/ar
    |(se (ha)? (sale|salió|salido|saliera)|salirse|salida) de la? pista|(se)? despist/a/ó/arse
  craft: >-
    avión|aviones|aeronave|aparato|nave|avioneta/s|helicóptero/s|hidroavión|ultraligero|planeador|bimotor|monomotor|caza|cazabombardero|jet
    |reactor|aeroplano|globo aerostático|turbohélice
  craft_kind: >-
    militar|privad/o/a|comercial|de (carga|pasajeros|transporte|combate|fumigación|entrenamiento)|ejecutivo|ligero|ambulancia|chárter
  quote: '"|“|”|«|»|'''
  brand: <airline_word>|chile|españa|san|santa|air|airlines|airways|aviation|express
  company: aerolínea/s|compañía|empresa|línea aérea?|firma
  part_of_vehicle: tren (de aterrizaje|delantero)|turbina/s|rotor|hélice|ala/s|timón|flaps|piloto automático|presión|presurización|parabrisas|mandos

rules:
  - label: EVENT_TYPE
    match:
      - <mishap>
      - "[se salió] <word>{1,2} de la pista"
  - label: EVENT_TYPE
    kind: unsure
    match: >-
      se (incendi/a/ó|parti/ó|accident/a/ó)|incendiarse|accidentarse|explot/a/ó|estall/a/ó|desapareci/ó/do|desaparece|caída|impact/ó/arse
      |hundirse|se hundió

  - {label: AIRCRAFT, kind: model, priority: 1, match: <aircraft_model>}
  - label: AIRCRAFT
    kind: model
    match:
      - (tipo|modelo|marca|<craft> (, un/a)?) <quote>? [<name>{1,2} (<model_code>|<model_number>)]
      - (tipo|modelo|marca|<craft> , un/a) <quote>? [<name>{1,2}]
      - <craft> <craft_kind>? <quote> [<name>{1,2}] <quote>
  - label: AIRCRAFT
    kind: described
    fallback: true
    match:
      - (avión|aviones|jet) <craft_kind>
      - (avioneta/s|helicóptero/s|hidroavión|ultraligero|planeador|bimotor|monomotor|globo aerostático) <craft_kind>?

  - label: AIRLINE
    priority: 2
    match:
      - <known_airline> (airlines|airways)?
      - <brand>{1,3} (airlines|airways|air lines|air|aviation)
      - air <brand>{1,2}
      - (líneas aéreas|aerolíneas) <of_the>? <name>{1,2}
  - label: AIRLINE
    kind: unsure
    match:
      - <company> (aérea|de bajo (costo|coste)|!<name> !<of_the> <word>){0,2} <quote>? [<brand>{1,3} (<of_the> <name>)?]
      - (operad/o/a por|perteneciente a|propiedad de) <quote>? [<brand>{1,3} (<of_the> <name>)?]
      - (un <craft>|<aircraft_model> <quote>?|vuelo <flight_code>?) de la? <quote>? [<brand>{1,3}] !a !<name>
  - label: AIRLINE
    kind: force
    match: fuerza/s aérea/s <name>?|ejército del aire|(secretaría de)? marina|armada|guardia (civil|costera|nacional)|policía federal

  - label: FLIGHT
    priority: 3
    match: vuelo (número|n °|no .?)? <quote>? [<flight_code>] !<unit> !<person>

  - label: CAUSE
    kind: flight
    priority: 1
    match:
      - (impacto|choque|chocar|chocó|colisión) (con|de|contra) (un|una|una bandada de)? (ave/s|pájaro/s|buitre)|bandada de <word>
      - (falta de|sin) combustible|(fuertes)? turbulencia/s|despresurización|engelamiento|hielo en (la|las) <word>|aquaplaning
      - (humo|fuego|incendio|explosión) (a bordo|(en|de) (el|la|un|una|uno|de|los|sus){1,3} (cabina|bodega|motor/es|turbina/s|ala))
      - (cable/s|línea/s) (de alta tensión|eléctric/o/os/a/as)|tendido eléctrico
      - (perdió|perder|pérdida de) (potencia|sustentación)|(motor/es|turbina) ~5 en llamas|tren de aterrizaje

  - cue: vehicle
    match: <craft>|<aircraft_model>|vuelo|aére/o/a
  - cue: operated
    scope: [0, 6]
    labels: [AIRLINE]
    match: operad/o/a por|perteneciente a|propiedad de|<company>|<craft>|vuelo
  - cue: search
    scope: [8, 8]
    labels: [AIRCRAFT, AIRLINE]
    match: búsqueda|buscan|rescate|enviad*|evacu*|sanitario|cancelad*|desviad*
  - cue: other_vehicle
    match: trenes|descarril*|ferrocarril/es
