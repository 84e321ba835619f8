# Earthquakes in Spanish, on top of ../languages/es.yml. docs/patterns.md explains the syntax.
include: [casualties]

words:
  quake: >-
    terremoto/s|sismo/s|seísmo/s|microsismo/s|temblor/es de tierra
    |(movimiento/s|sacudida/s|evento/s|fenómeno|enjambre) (sísmic/o/a/os/as|telúric/o/a/os/as)
  not_a_name: terremoto/s|sismo/s|seísmo/s|temblor/es|tsunami|magnitud|fuerte|saldo

  # Measures
  scale: {richter|ritcher: Richter, magnitud de momento|mw: Mw, ml: ML, mblg: mbLg}
  on_scale: (grado/s|puntos)? (de (magnitud|intensidad))? ((en|de|según|sobre) la?)? (escala abierta?)? de? <scale>
  strength: number=(<decimal>|<two_digits>|!un/a/o <numeral>)
  magnitude_link: de|a|en|fue|es|preliminar|estimada|aproximada|superior|mayor|local|inicial|entre|los|:|alcanzó|unos|final
  intensity_scale: {mercalli|mercali: Mercalli, msk: MSK, ems: EMS, shindo|japonesa|nipona: shindo}
  grade: (ii|iii|iv|v|vi|vii|viii|ix|x|xi|xii){1,2}|(<two_digits>|<numeral>) (superior|inferior)?
  time_unit: {segundo/s: 1, minuto/s: 60}
  north_south: {norte|n: 1, sur|s: -1}
  east_west: {este|e: 1, oeste|o|w: -1}
  degrees: °|grado/s

  # Alerts
  alert: alerta/s|aviso/s|alarma|riesgo|amenaza|advertencia|peligro|posibilidad
  wave: tsunami/s|maremoto/s
  alert_for: (de|por|ante) (un|posible){0,2} <wave>
  lifted: levant*|cancel*|retir*|desactiv*|suspend*|anul*

rules:
  - {label: EVENT_TYPE, match: <quake>, kind: quake, with: {value: earthquake}, priority: 2}
  - {label: EVENT_TYPE, match: temblor/es, kind: quake, with: {value: earthquake}, priority: 2}
  - {label: EVENT_TYPE, match: sacudida/s !por|remezón, kind: tremor, with: {value: earthquake}, priority: 2}
  - {label: EVENT_TYPE, match: réplica/s, kind: aftershock, with: {value: aftershock}, priority: 2}
  - {label: EVENT_TYPE, match: <wave>, kind: tsunami, with: {value: tsunami}, priority: 2}
  - label: EVENT_TYPE
    match: tierra <word>{0,3} (tembló|temblar)|(tembló|tiembla) (en|la tierra)
    kind: quake
    with: {value: earthquake}
    fallback: true
  - mask: true
    priority: 3
    match: centro <word>{0,2} de (alerta/s|advertencia/s|información) <word>{0,2} (<wave>|terremotos)

  - label: MAGNITUDE
    normalize: number
    with: {least: 0.5, most: 10}
    match:
      - magnitud/es <magnitude_link>{0,4} <strength> !<unit> (<on_scale>|grados)?
      - <strength> <on_scale>
      - <strength> grados? de magnitud
      - <strength> grados !(de? (latitud|longitud)|<north_south>|<east_west>|centígrados|bajo cero)
      - (<quake>|temblor|réplica) de [<strength>] !<unit> !<person>
      - (m|mw|ml) number=<decimal>
  - label: MAGNITUDE
    normalize: number
    with: {least: 1, most: 9.9}
    kind: bare
    priority: -1
    match: "[number=<decimal>] !<unit> !<large> !<degrees>"

  - label: DEPTH
    normalize: number
    with: {most: 800, places: 1}
    match:
      - profundidad (<magnitude_link>|focal|sólo|tan|apenas|,|\(|cerca|casi|alrededor|aproximadamente|menos){0,5} <distance>
      - <distance> (\( <figure> <word> \))? (de (profundidad|la superficie)|bajo (tierra|la superficie|el (nivel|mar|lecho|fondo|suelo)))
      - <amount> de profundidad
      - (hipocentro|foco|profundidad) <word>{0,5} [<distance>] !(al|de|del)

  - label: GEO_COORD
    normalize: coordinates
    priority: 2
    match:
      - >-
        lat=<figure> <degrees>? (lat_minutes=<two_digits> (minutos|'|′))? (de? latitud)? <north_south> (y|,|;|\/){0,2} (a|los|en){0,2}
        lon=<figure> <degrees>? (lon_minutes=<two_digits> (minutos|'|′))? (de? longitud)? <east_west>
      - >-
        (latitud|lat) (de|:)? lat_minus=-? lat=<figure> <degrees>? <north_south>? (y|,|;)? (la|una)? (longitud|lon|long) (de|:)?
        lon_minus=-? lon=<figure> <degrees>? <east_west>?

  - label: PEOPLE
    slot: rescued
    normalize: count
    match:
      - <who> <were>{0,4} (rescatad/o/a/os/as|salvad/os/as|(sacad/os/as|extraíd/os/as) (con vida|viv/os/as))
      - (rescat*|salv/ó/aron/ado|(sacad*|extraíd*) (con vida|vivos)) (con vida)? a? <count> (<people>|supervivientes|sobrevivientes)
  - label: PEOPLE
    slot: affected
    normalize: count
    match:
      - <count> <people>? <were>{0,4} afectad/os/as
      - <count> los afectados
      - afect/ó/a/ado/aron a <count> <people>
  - label: DURATION
    normalize: number
    with: {most: 600}
    match:
      - (duró|duraron|duración|durante|prolongó) (!<round> !<numeral> <word>){0,3} [(<round> de|<amount>) <time_unit>]
      - "[<amount> <time_unit>] de duración"
  - label: INTENSITY
    priority: 1
    match:
      - (intensidad de?|grado|nivel)? value=(<grade> ((a|y) <grade>)?) (grado/s|puntos)? ((en|de) la)? (escala <word>?)? de? <intensity_scale>
      - intensidad (máxima|de|grado){0,2} value=(ii|iii|iv|v|vi|vii|viii|ix|x|xi){1,2}
  - label: ALERT
    with: {value: lifted}
    priority: 2
    match:
      - "[<alert>] <alert_for> ~18 <lifted>"
      - <lifted> <word>{0,3} [alerta/s|aviso|advertencia]
  - label: ALERT
    with: {value: none}
    priority: 1
    match: (no|sin|ni|descart*) <word>{0,5} [<alert>] <alert_for>
  - label: ALERT
    with: {value: issued}
    match: "[alerta/s|aviso/s|alarma|advertencia] <alert_for>"

  - cue: agency
    scope: [25, 25]
    crosses: true
    labels: [MAGNITUDE]
    detail: agency
    match:
      - usgs|ssn|ign|csn|igp|emsc|ingv|jma|funvisis|ineter|insivumeh|ovsicori|inpres
      - >-
        (servicio|instituto|centro|agencia|observatorio|red) <word>{0,2}
        (geológic/o/a|geofísic/o/a|sismológic/o/a|sismología|sísmica|meteorológic/o/a|geográfico)
        (nacional|de estados unidos|estadounidense|del perú|de japón)?
  - cue: struck
    scope: [5, 10]
    match: sacud/ió/e/ido/ieron/en|azot/ó/a|golpe/ó/a|registr/ó/ado/a/aron|produjo|ocurri/ó/do|afectó|remeció|estremeció|asoló|devastó|detectado
  - cue: epicentre
    scope: [0, 25]
    labels: [LOCATION]
    detail: _near_epicentre
    with: {value: true}
    match: epicentro/s|hipocentro|localiz/ó/ado|ubic/ó/ado|frente a las? costa/s
  - cue: felt
    scope: [2, 25]
    match: sinti/ó/eron|sentid/o/a/os|sentir|percib*|perceptible|not/ó/ado
  - cue: rescue
    match: rescate|socorro|socorristas|rescatistas|bomberos|supervivientes|sobrevivientes|escombros|evacu*|desaloj*
  - cue: panic
    match: pánico|alarma|susto|miedo|despert*|habitantes|testigo/s|vecinos
  - cue: aid
    scope: [8, 12]
    match: ayuda/s|envi/ó/ado/ar/ará|envío|solidaridad|condolencias|pésame|donativo/s|humanitaria
  - cue: geology
    match: placa/s|falla/s|tectónic*|(cinturón|anillo) de fuego|sismicidad|(actividad|zona/s) sísmica/s|subducción
  - cue: volcano
    match: volcán/es|erupción|lava|volcánic*
  - cue: other_disaster
    match: explosión|explosiones|incendio/s|inundaci*|huracán|tifón|ciclón|tormenta/s|atentado/s|tornado|cólera|guerra|ataque/s|lluvias
  - cue: figurative
    scope: [3, 3]
    match: >-
      polític/o/a/os/as|electoral/es|elecciones|partido/s|auténtico|verdadero|económic/o/a|financier/o/a|bolsa|mercado/s|fútbol|club
      |dimisión|renuncia|destitución|despido|ministro|escándalo|candidato/s|crisis|como un|diputado/s
  - cue: commemoration
    match: aniversario|conmemor*|homenaje|ceremonia|minuto de silencio|memoria
  - cue: rebuilding
    match: reconstru*|juicio|tribunal|indemniz*|nuclear/es|reactor/es|radia*|aseguradora/s
  - cue: drill
    match: simulacro/s|hipotétic/o/a|hipótesis|ficticio|ejercicio|simul*|escenario|prevención|capacit*|norma/s|antisísmic*
  - cue: study
    match: estudio/s|investigador/es|científico/s|revista|predec*|predic*|probabilidad
  - cue: culture
    match: película/s|filme|novela|libro|disco|exposición|concierto|documental|actor|actriz|cantante
