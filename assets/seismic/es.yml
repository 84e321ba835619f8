# Earthquakes in Spanish, on top of ../languages/es.yml. docs/patterns.md explains the syntax.
include: [casualties, impact]

words:
  quake: >-
    terremoto/s|sismo/s|seísmo/s|microsismo/s|temblor/es de tierra
    |(movimiento/s|sacudida/s|evento/s|fenómeno|enjambre|reporte|boletín|informe) (sísmic/o/a/os/as|telúric/o/a/os/as)
  not_a_name: terremoto/s|sismo/s|seísmo/s|temblor/es|tsunami|magnitud|fuerte|saldo|profundidad|latitud|longitud|lat|lon|loc|pf|prof|mag|fecha|hora|referencia|epicentro|reporte|boletín|utc|hoy

  other_killer: ola de (frío|calor)|inundaci*|riada/s|huracán|tifón|ciclón|tormenta/s|lluvias|cólera|guerra|bombardeo/s|tiroteo

  # Measures
  scale: {richter|ritcher: Richter, magnitud de momento|mw: Mw, ml: ML, mblg: mbLg, mb: mb}
  on_scale: (grado/s|puntos)? (de (magnitud|intensidad))? ((en|de|según|sobre) la?)? (escala abierta?)? de? <scale>
  strength: number=(<decimal>|<two_digits>|!un/a/o <numeral>)
  magnitude_link: de|a|en|fue|es|preliminar|estimada|aproximada|superior|mayor|local|inicial|entre|los|:|\=|\(|revisada|alcanzó|unos|final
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
    match:
      - tierra <word>{0,3} temblar|tembló la tierra|tiembla (en|la tierra)
      - <!(me|te|le|les|nos|no|voz) tembló !(de !nuevo|la|el|su|mi)
      - ^ ¡? [tiembla] !(de|la|el)
      - <!(voz|mano/s) (volvió|vuelve|deja|comenzó|empezó) (a|de) [temblar] !(de !nuevo)
      - (sigue|siguió|está) [temblando] !de
    kind: quake
    with: {value: earthquake}
    fallback: true
  # An agency's headline has no word for the quake: "M 4.1 - 20 km al sur de Ica".
  - label: EVENT_TYPE
    match: ^ [m|mw|ml|mag|magnitud] :? <decimal> (-|,|<figure>|<name>|loc|profundidad|en|a)
    kind: [quake, bulletin]
    with: {value: earthquake}
    priority: 2
    fallback: true
  - mask: true
    priority: 3
    match: centro <word>{0,2} de (alerta/s|advertencia/s|información) <word>{0,2} (<wave>|terremotos)

  - mask: true  # a magnitude that the text denies
    priority: 1
    match: no (fue|era|tuvo)? (de|una)? [magnitud de? <digit>|(magnitud de?)? <decimal>] ~3 sino
  - label: MAGNITUDE
    normalize: number
    with: {least: 0.5, most: 10}
    match:
      - magnitud/es <magnitude_link>{0,4} <strength> !<unit> (<on_scale>|grados)?
      - <strength> <on_scale>
      - <strength> grados? de magnitud
      - <strength> grados !(de? (latitud|longitud)|<north_south>|<east_west>|centígrados|bajo cero)
      - (<quake>|temblor|réplica) de [<strength>] !<unit> !<person>
      - (m|<scale>|mag .?) (:|\=)? number=<decimal> !<unit>
      - ^ (m|mw|ml|mag|magnitud) :? [number=<decimal>]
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
      - (profundidad|prof .?|pf .?) (<magnitude_link>|focal|sólo|tan|apenas|,|\(|cerca|casi|alrededor|aproximadamente|menos){0,5} <distance>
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
        (latitud|lat) (de|:|\=|.)? lat_minus=-? lat=<figure> <degrees>? <north_south>? (y|,|;)? (la|una)? (longitud|lon|long) (de|:|\=|.)?
        lon_minus=-? lon=<figure> <degrees>? <east_west>?

  - label: PEOPLE
    slot: rescued
    normalize: count
    match:
      - <who> <were>{0,4} !(rescatado a) (rescatad/o/a/os/as|salvad/os/as|(sacad/os/as|extraíd/os/as) (con vida|viv/os/as))
      - (rescat*|salv/ó/aron/ado|(sacad*|extraíd*) (con vida|vivos)) (con vida)? a? <count> (<people>|supervivientes|sobrevivientes)
  - label: PEOPLE
    slot: affected
    normalize: count
    match:
      - <count> <people>? <were>{0,4} afectad/os/as
      - <count> los afectados
      - afectados <rises> a? [<count>] !<not_a_toll>
      - afect/ó/a/ado/aron a <count> (<people>|!!(.|,|$))
  - label: DURATION
    normalize: number
    with: {most: 600}
    match:
      - (duró|durado|duraron|duración|durante|prolongó) (!<round> !<numeral> <word>){0,3} [(<round> de|<amount>) <time_unit>]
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
      - "[alerta|aviso|advertencia] (se|ya|fue|ha|sido|quedó){1,3} <lifted>"
  - label: ALERT
    with: {value: none}
    priority: 1
    match:
      - (no|sin|ni|tampoco|nunca|ningún|ninguna|descart*) <word>{0,5} [<alert>] <alert_for>
      - <wave> ~20 ninguna [alerta]
      - sin que (<word>|,){1,14} [<alert>] <alert_for>
      - "[descart/a/ó/an/aron/ado] (un|el|posible){0,2} <wave>"
      - no se? [espera|prevé|genera|generará] (un|ningún)? <wave>
      - no [reúne/n|cumple/n] <word>{0,9} <wave>
  - label: ALERT
    with: {value: issued}
    match: "[alerta/s|aviso/s|alarma|advertencia] <alert_for>"

  - cue: agency
    scope: [25, 25]
    crosses: true
    labels: [MAGNITUDE]
    detail: agency
    match:
      - usgs|ssn|sgc|igepn|sismologicomx|rsn|ign|csn|igp|emsc|ingv|jma|funvisis|ineter|insivumeh|ovsicori|inpres
      - >-
        (servicio|instituto|centro|agencia|observatorio|red) <word>{0,2}
        (geológic/o/a|geofísic/o/a|sismológic/o/a|sismología|sísmica|meteorológic/o/a|geográfico)
        (nacional|de estados unidos|estadounidense|del perú|de japón)?
  - cue: bulletin
    match: (magnitud|mag|profundidad|latitud|lat|referencia|epicentro|hora local?) (:|\=)|<date_digits> ,? <clock_digits>|loc|pf
  - cue: struck
    scope: [5, 10]
    match: sacud/ió/e/ido/ieron/en|azot/ó/a|golpe/ó/a|registr/ó/ado/a/aron|produjo|ocurri/ó/do|afectó|remeció|estremeció|asoló|devastó|detectado
  - cue: epicentre
    scope: [0, 25]
    labels: [LOCATION]
    detail: _near_epicentre
    with: {value: true}
    match: epicentro/s|hipocentro|localiz/ó/ado|ubic/ó/ado|frente a las? costa/s
  - cue: reached
    scope: [0, 2]
    labels: [LOCATION]
    match: <alert> <alert_for> (para|en)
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

  # What kind of story it is
  - cue: breaking
    match: última hora|último minuto|urgente|acaba de|hace (unos)? (minutos|instantes)|lo (sintió|sentiste)|(reporte|boletín) sísmico|preliminar|(<quake>|temblor) hoy
  - cue: known_quake
    scope: [1, 2]
    match:
      - (tras|después del|luego del|desde|por|durante|ante|en) el? (!un/a <word>)? (<quake>|temblor)
      - (víctimas|damnificados|afectados|sobrevivientes|supervivientes|balance|zona/s|tragedia|emergencia) del <word>? <quake>|posterremoto|post <quake>
  - cue: day_of_a_quake
    scope: [0, 0]
    labels: [DATE]
    match:
      - (<quake>|y el? <wave>) (del|de este|de|ocurrido el|registrado el) pasado? [<weekday>|<relative_day>|<calendar_day>]
      - (sacudió|azotó|golpeó) (!<weekday> <word>){0,6} [<weekday>|<relative_day>|<calendar_day>]
  - cue: day_of_an_update
    scope: [0, 16]
    labels: [DATE]
    match: (nuevo|último) balance|balance oficial|actualiza/n/ción|informe de situación
  - cue: search
    match: >-
      con vida|perros|señales de vida|contrarreloj|contra (el)? reloj|milagro|milagros/o/a/amente|esperanza/s|búsqueda|remoción de escombros
      |(equipo/s|labores|tareas|brigada/s) de (rescate|socorro|salvamento)
  - cue: donation
    match: >-
      don/ó/a/an/ar/ará/ado/aron|donaci*|donativo/s|donatón|colecta/s|acopio|recaud*|voluntari/o/os/as|benéfic/o/a|cómo ayudar|víveres|mantas|cobijas|toneladas de|ong
  - cue: funeral
    match: funeral/es|entierro/s|sepelio/s|exequias|velorio|velatón|luto|duelo|ataúd/es|féretro/s|vigilia|fosa/s común/es|media asta|morgue|último adiós|llora/n
  - cue: solidarity
    match: solidari*|condolencia/s|pésame|oración|oraciones|reza/r|consternad/o/a|lament/a/ó|mensaje de (apoyo|aliento)|ofrec/e/ió/en (su)? (ayuda|apoyo)
  - cue: nationals
    scope: [6, 10]
    match: >-
      connacional/es|compatriota/s|extranjeros|diáspora|repatri*|consulado|consular/es|embajada|cancillería|(asuntos|relaciones) exteriores
      |(<figure>|<numeral>|hay|ningún) (español/es|mexicano/s|argentino/s)|sus familiares|residentes en
  - cue: of_nationals  # a count that is one country's share
    scope: [0, 0]
    labels: [DAMAGES]
    match: <count> (de sus|<word>)? (connacionales|compatriotas|extranjeros|españoles)
  - cue: response
    match: >-
      visit/a/ó/ará|recorr/e/ió|(estado|declaratoria) de (emergencia|excepción|catástrofe|desastre)|calamidad|decreto/s|congreso|crític/a/as|saqueo/s|toque de queda
      |reabr*|reapertura|reanud*|carpas|albergue/s|subsidio/s|alivios|censo|impuesto/s
  - cue: explainer
    match: lo que (se sabe|debe/s saber)|qué hacer|^ ¿? (por qué|cómo|qué|cuál/es)|en (imágenes|fotos)|así (fue|quedó|se vivió)|explica/n|\?
  - cue: forecast
    scope: [8, 16]
    match: >-
      podría/n (matar|dejar|causar|provocar|ocurrir|sacudir|destruir|morir)|dejaría/n|mataría/n|causaría/n|peor escenario|probabilidad/es
      |próximos <amount> años|proyecci*|predic*|predec*|pronóstic*|se espera un
  - cue: false_alarm
    scope: [15, 20]
    match: >-
      falsa/s (alarma/s|alerta/s|noticia/s)|falso/s|bulo/s|rumor/es|por error|erróne/o/a/amente|fall/o/a técnic/o/a|mensaje de prueba|desm/iente/intió/ienten/entido
      |no (hubo|ocurrió|se (registró|produjo)) (ningún|un)? (<quake>|temblor)|nunca ocurrió

  # Whose toll it is
  - cue: sequence
    scope: [8, 14]
    labels: [DAMAGES, PEOPLE]
    match: (ambos|dos|tres|los|serie de) (terremotos|sismos|seísmos|temblores)|doble <quake>|acumulad/o/a|y sus réplicas|desde el primer
  - cue: recalled
    scope: [0, 8]
    labels: [DAMAGES, PEOPLE, MONEY]
    match: (anterior/es <quake>|<quake> (anterior/es|previo/s)) ,? que
  - cue: main_shock
    scope: [6, 20]
    match: (<quake>|temblor) (principal|inicial|anterior|de la semana pasada)|(primer|anterior) (<quake>|temblor)
  - cue: blamed_on_other
    scope: [0, 3]
    labels: [DAMAGES]
    match: <other_killer> que? <were>{0,3} (mat/a/an/ó/aron/ado|dej/a/an/ó/aron/ado|caus/a/an/ó/aron/ado) a?
  - cue: blamed_on_other
    scope: [1, 0]
    labels: [DAMAGES]
    match: (en|por) (el|la|los|las|un/a)? <other_killer>
  - cue: joint_cause
    scope: [0, 0]
    labels: [EVENT_TYPE]
    match: >-
      (<quake>|<wave>) (y|e|,|provocó|causó) <word>{0,3} <other_killer>
      |<other_killer> (y|<word> por) <word>{0,2} (<quake>|<wave>)
  - cue: other_cause
    scope: [6, 12]
    labels: [DAMAGES, PEOPLE, MONEY, HAZARD]
    match: >-
      ola de (frío|calor)|inundaci*|riada/s|huracán|tifón|ciclón|tormenta/s|temporal|tornado/s|lluvias|sequía|hambruna|cólera|epidemia|pandemia|covid
      |coronavirus|guerra|conflicto|combates|bombardeo/s|atentado/s|ataque/s|tiroteo|disturbios|erupción|naufragio
