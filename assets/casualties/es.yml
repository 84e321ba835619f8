# Tolls and material damage in Spanish, for any scenario that says `include: [casualties]`.
words:
  # People
  person: >-
    persona/s|habitante/s|niño/s|niña/s|hombre/s|mujer/es|menor/es|bebé/s|adulto/s|anciano/s|anciana/s|joven/es|turista/s
    |estudiante/s|alumno/s|obrero/s|trabajador/es|minero/s|vecino/s|residente/s|campesino/s|ciudadano/s|soldado/s|más|miembros|integrantes|alumnas|escolares|empleados|pobladores|aldeanos|<families>
  families: familias|hogares
  people: <person> (más|de (<two_digits>|<numeral>) años)?
  among_them: (,|-|\() (entre|inclu*|en su mayoría|la mayoría|<numeral> de) (<word>|<figure>){1,8} (,|-|\))
  group: "!(persona/s|más) (<person>|esposa|esposo|hij/o/a/os/as|madre|padre|guía|conductor)"
  two_groups: <!(a|murieron) number=<numeral> <group> y (also=<numeral>|su|sus also=<numeral>) <group>
  who: <count> (ellos|ellas|(sus <figure>?|los|las) <people>|<people> ((de la|de un/a|del) <word>)?|!<dead> !<hurt> !<lost> !<were> !<of_the> !<numeral> !y !número !<building> !perr/a/o/ita/ito <word>)? <among_them>?
  were: >-
    han|ha|habían|había|habrían|sido|fueron|fue|son|están|está|resultaron|resultó|resultado|quedaron|quedó|quedado|se|ya
    |también|siguen|sigue|permanecen|continúan|aún|todavía|gravemente|levemente|que|encuentran|dadas por|dados por|visto|llegaron|salió|salieron|quedan
  dead: muert/o/a/os/as/e/es|fallecid/o/a/os/as|deceso/s|víctima/s (mortal/es|fatal/es)
  died: >-
    <dead>|murieron|murieran|murió|mueren|muere|fallecieron|falleció|fallecen|perecieron|pereció|perecido
    |(perdieron|perdió|perdido|pierden) la vida|sin vida
  hurt: herid/o/a/os/as|lesionad/o/a/os/as|lastimad/o/a/os/as
  lost: desaparecid/o/a/os/as
  trapped: <lost>|atrapad/o/a/os/as|sepultad/o/a/os/as|soterrad/o/a/os/as|bajo los escombros|desaparecieron|sin (aparecer|localizar|ser (localizad/os/as|hallad/os/as))|no localizad/os/as
  unhoused: >-
    damnificad/os/as|desplazad/os/as|sin (hogar/es|techo|casa/s|vivienda/s|cobijo)|a la intemperie|en la calle|sin albergue|carecen de techo
    |no pueden (volver|regresar) a sus (casas|hogares)|(perdieron|perdido) (su|sus) (casa/s|hogar/es|vivienda/s|techo)
  reaches: a|en|de|es|son|suman|supera/n|superó|alcanza|alcanzó|rebasa|los|las|:|ya|van|llega/n|rondan|totalizan
  rises: (ya|se)? (asciende/n|ascendi/ó/eron|sube/n|subi/ó/eron|aumenta/n|aument/ó/aron|eleva/n|elev/ó/aron|llega/n|son|suman|supera/n|rondan|baja/n|acerca/n)
  stated: "!(un/a (número|cifra|total|saldo|balance)) <count>"
  how_many: (el|la|los|las)? (número|cifra|total|balance|saldo) (oficial|total|provisional)? de|los|las
  # What a bare number counts, by the last of these words before it.
  counted:
    <died>|mató|víctimas|cadáveres: deaths
    <hurt>: injured
    <lost>: missing
    damnificad/os/as|desplazad/os/as|sin hogar: homeless
  not_a_toll: a <figure>|<unit>|de <month>|<dead>|<hurt>|<lost>|<building>|grado/s|réplica/s

  unit: oveja/s|cabra/s|vaca/s|reses|animal/es|cabezas de ganado|caballo/s|gallina/s|perro/s|gato/s|mascota/s

  # Damage
  loss:
    víctima/s|muerto/s|muerte/s|fallecido/s|deceso/s|(pérdida/s|desgracias) (humana/s|de vidas|personales)|(daño/s)? personales|daños (a|en) las? personas|(daños)? humanos|afectaciones humanas: deaths
    herido/s|lesionado/s|lesiones|personas (heridas|lesionadas): injured
    desaparecido/s: missing
    daño/s|afectación|afectaciones|destrozos|desperfectos|destrucciones|derrumbes|(viviendas|inmuebles|edificios) (afectad/os/as|dañad/os/as)|(pérdidas)? materiales|fisuras|grietas|perjuicios: damage
  loss_phrase: >-
    de? (mayores|graves|grandes|nuevos|nuevas|posibles|eventuales|importantes)? <loss>
    (mortales|fatales|graves|importantes|mayores|estructurales|significativos|de (consideración|importancia|gravedad))?
  none_link: >-
    se|que|ha|han|haya/n|hay|hubo|habían|hubiera|habido|había|caus*|provoc*|produj*|produci*|ocasion*|dej*|report*|registr*|inform*
    |tiene/n|tenga/n|tenemos|noticia/s|constancia|conocimiento|de|sobre|por (ahora|el momento)|hasta (ahora|el momento)|,|aún|todavía
    |lamentar|detect*|recib*|ningún|ninguna|tipo|existen|conoc*|conozca/n|constat*|present*|de (momento|inmediato)|al parecer|sufri*|datos|comunic*|encontr*|hall*|sabe/n|constan|consten|queda/n|arroj*|revel*|apreci*|observ*|señal*|habl*|tengamos|oficialmente|sepa/n
  so_far: momento|ahora|aún|todavía|inmediato|report*|inform*|noticia/s|preliminar/es/mente|constancia
  building: >-
    casa/s|vivienda/s|edificio/s|inmueble/s|construcción|construcciones|edificación|edificaciones|escuela/s|hospital/es|iglesia/s
    |mezquita/s|templo/s|catedral|hotel/es|puente/s|carretera/s|autopista/s|muro/s|pared/es|barda/s|techo/s|tejado/s|fachada/s
    |cristal/es|vidrio/s|ventana/s|aldea/s|pueblo/s|torre/s|infraestructura/s|comercio/s|tubería/s|estructura/s|hogares
    |colegio/s|mercado/s|cúpula/s|campanario/s|capilla/s|parroquia|balcón/es|cornisa/s|chimenea/s|tapia/s|bloque/s|chozas|acueducto|monumento/s
  ruined: >-
    derrumb/ó/aron/ado/ada/ados/adas|desplom/ó/aron/ado/ada/ados/adas|colaps/ó/aron/ado/ada/ados/adas|destruid/o/a/os/as
    |dañad/o/a/os/as|arrasad/o/a/os/as|devastad/o/a/os/as|agrietad/o/a/os/as|derruid/o/a/os/as|inhabitable/s|en ruinas|(vino|vinieron|venido) abajo|inservible/s|destrozad/o/a/os/as
  broken: cayó|cayeron|caíd/o/a/os/as|rot/o/a/os/as|afectad/o/a/os/as|hundi/ó/eron|cortad/a/as
  wrecking: destru*|dañ/ó/aron/ando|derrib*|derrumb*|arras*|agriet*|colapso|desplome|caída|rotura/s|devast/ó|tumbó|cuarteó|hundimiento|se (desplom/ó/aron|hundi/ó/eron|desmoron/ó/aron|cayó|cayeron|vino abajo)|colaps/a/ó/aron
  utility: electricidad|luz|energía|agua|(suministro|servicio|fluido) eléctrico|comunicaciones

rules:
  - mask: true
    priority: 1
    match:
      - población de [<count>]
      # A toll to come
      - (podría/n|puede/n) <word>? (superar|alcanzar|rebasar|(llegar|subir|ascender|elevarse|aumentar) (a|hasta)) (los|las)? [<count>]
  - {mask: true, priority: 2, match: "(no|sin|tampoco) (se)? (puede/n)? descart* <word>{0,3} <loss>"}
  - label: DAMAGES
    slot: deaths
    normalize: count
    match:
      - <who> <were>{0,4} !(<died> <count> <people>) <died>
      - (murieron|murió|fallecieron|falleció|perecieron|mueren|fallecen|muere|fallece|muerto|fallecido|perdieron la vida) <count> (<people>|!!(en|por|tras|.|,|$))
      - (mat/ó/a/ado/aron/ando/ara (al menos|ayer|hoy|el <weekday>|en <name>)? a|muerte (al menos)? (de|a)|la vida (al menos)? (a|de)|(fallecimiento|deceso) de) <count> <people>?
      - <stated> <rises>? (<how_many>|(el|la) de) (personas)? <dead>
      - <count> el (saldo|balance) (mortal|fatal)
      - (<dead> ((por|del|tras) <word>{1,5})?|saldo (mortal|fatal)) <rises> (a|los|el)? [<count>] !<not_a_toll>
      - ((número|cifra|total|balance|saldo) <word>? de|los) (personas)? <dead> ~25 <reaches> [<count> personas?] !<not_a_toll>
  - label: DAMAGES
    slot: deaths
    normalize: sum
    match: <two_groups> <were>{0,4} <died>
  - label: DAMAGES
    slot: deaths
    normalize: count
    kind: unsure
    match:
      - <count> (víctima/s|cadáver/es|cuerpo/s|vidas)
      - <stated> <rises>? <how_many> (víctimas|cuerpos|cadáveres)
      - víctimas <rises> (a|las)? [<count>] !<not_a_toll>
      - (número|cifra|balance) de víctimas ~20 <reaches> [<count>] !<not_a_toll>
  - label: DAMAGES
    slot: injured
    normalize: count
    match:
      - <who> <were>{0,4} <hurt> (leve/s|grave/s)?
      - <who> (sufrieron|sufrió|han sufrido|resultaron con|resultó con|con) (heridas|lesiones|contusiones|cortes|golpes|fracturas)
      - <who> se (lesionaron|lastimaron)
      - (hiri/ó/endo/era|lesionó|heridas|lesiones|heridos) (leves|graves|de diversa consideración|el <weekday>)? a (otras|otros)? <count> <people>?
      - resultaron <hurt> (otras|otros)? <count> <people>?
      - <stated> <rises>? (<how_many>|(el|la) de) (personas)? <hurt>
      - los (heridos|lesionados) , [<count>] (.|;|$)
      - (heridos|lesionados) <rises> (a|los)? [<count>] !<not_a_toll>
      - ((número|cifra|total|el) de|los) <hurt> ~12 <reaches> [<count>] !<not_a_toll>
  - label: DAMAGES
    slot: injured
    normalize: count
    kind: unsure
    match: <who> <were>{0,4} (hospitalizad/o/a/os/as|atendid/o/a/os/as|(recibieron|requirieron) atención médica)
  - label: DAMAGES
    slot: missing
    normalize: count
    match:
      - <!(rescate de) <!(rescatan a) <!(rescatar a) (!un/a <who> <were>{0,4} <trapped>|<who> <were>{0,4} <lost>) !(<word>{0,5} (fueron|sido) (rescatad/os/as|liberad/os/as))
      - <stated> <rises>? (<how_many>|(el|la) de) (personas)? <lost>
      - desaparecidos <rises> (a|los)? [<count>] !<not_a_toll>
      - (buscan a|búsqueda de|paradero de) [<count> <people>]
      - ((número|cifra|el) de|los) <lost> ~8 <reaches> [<count>] !<not_a_toll>
  - label: DAMAGES
    slot: homeless
    normalize: count
    with: {least: 2}
    match:
      - <who> <were>{0,4} <unhoused>
      - sin (hogar|techo|casa|vivienda) a (otras)? <count> <people>?
      - <stated> <rises>? <how_many> (personas)? damnificad/os/as
      - damnificados <rises> (a|los)? [<count>] !<not_a_toll>
      - ((número|cifra|el) de|los) (damnificados|desplazados) ~8 <reaches> [<count>] !<not_a_toll>

  - label: DAMAGES
    slot: deaths
    normalize: count
    kind: share
    match: "<amount> de (las víctimas|los (muertos|fallecidos))"
  - label: DAMAGES
    normalize: share
    kind: field
    priority: 1
    match: "<counted> : [<count>] (!<word>|!!(<word>{1,3} :))"
  - label: DAMAGES
    normalize: share
    kind: share
    priority: -0.5
    match:
      - (y|,|ellos|ellas|cuales|con|-|:|\(|;) (otros|otras)? [!<vague> <count> (personas|más|ellos|ellas)?] (sólo|solamente)? (en|corresponden a) !<figure> !(total|estado (grave|crítico)|un|una)
      - (registra|reporta|suma/n|contabiliza|y en <word>{1,3} ,?|(y|;) <name> ,? de?) [!<year_digits> !<vague> <count>] (.|,|;|$|y)

  - label: DAMAGES
    normalize: absence
    with: {flags: [damage]}
    kind: absence
    priority: 1
    match:
      - (no|sin|ni|ningún|ninguna|tampoco|descart*) <none_link>{0,10} <loss_phrase> (,? (ni|o|y|,) <none_link>{0,3} <loss_phrase>){0,3}
  - label: DAMAGES
    slot: [deaths, injured]
    normalize: count
    with: {number: 0}
    kind: absence
    match: saldo (es|fue)? blanco
  - label: DAMAGES
    slot: injured
    normalize: count
    with: {number: 0}
    kind: absence
    match: (nadie|ninguna persona) <were>{1,3} <hurt>
  - label: DAMAGES
    slot: damage
    with: {value: false}
    kind: absence
    priority: 1
    match: (ningún|ninguna) <building> <were>{0,3} (<ruined>|<broken>)|ninguna por daños
  - label: DAMAGES
    slot: damage
    with: {value: true}
    match:
      - <building> <word>{0,5} <ruined>
      - <building> <were>{0,3} <broken>
      - <wrecking> (<word>|<figure>){0,5} <building>
  - label: DAMAGES
    slot: damage
    with: {value: true, _firmness: 0.9}  # a phrase that says what fell is more telling
    match:
      - (graves|cuantiosos|importantes|serios|leves|algunos|grandes)? (daños|destrozos|desperfectos|afectaciones) materiales? !personales
      - grieta/s|fisura/s|cuarteadura/s|destrucción|pérdidas materiales
  - label: DAMAGES
    slot: damage
    with: {value: true, _firmness: 0.5}
    kind: utility
    match:
      - apagón/es
      - (corte/s|interrupción|fallas) (de|del|en el) <utility>|sin <utility>
  - label: DAMAGES
    slot: damage
    with: {value: true}
    kind: unsure
    match: escombros|ruinas|derrumbe/s|<ruined>
    fallback: true

  - cue: negated_damage
    match: no <were>{0,3} <ruined>
    scope: [0, 0]
    slots: [damage]
    detail: value
    with: {value: false}
  - cue: source
    scope: [25, 25]
    labels: [DAMAGES]
    slots: [deaths, injured, missing, homeless, buildings_destroyed, buildings_damaged]
    detail: reported_by
    match: >-
      (según|informó|informaron|dijo|dijeron|indicó|indicaron|confirmó|anunció|reportó|de acuerdo con) <word>{0,3}
      [(autoridades|gobierno|ministerio|ministro|policía|bomberos|protección civil|defensa civil|gobernador|alcalde|presidente|onu|cruz roja|media luna roja|agencia|fuentes|medios|televisión)
      (oficiales|locales|policiales|nacional|<of_the> (salud|interior))?]
  - cue: toll
    scope: [0, 20]
    match: balance|saldo|recuento|(cifra|número) de
  - cue: whole
    scope: [8, 12]
    labels: [DAMAGES, PEOPLE]
    match: total|global|en conjunto|consolidado|en todo el (país|territorio)|a nivel nacional|(ambos|dos|tres) países
  - cue: alone
    scope: [10, 10]
    labels: [DAMAGES, PEOPLE]
    match: (sólo|solamente|únicamente) en|más (afectad/o/a/os/as|golpead/o/a/os/as|castigad/o/a)|la (mayoría|mayor parte|mitad)|vecin/o/a
  - cue: of_whom
    scope: [3, 4]
    labels: [DAMAGES, PEOPLE]
    match: (de|entre) (ellos|ellas|(los|las) (cuales|que))|incluid/o/a/os/as|incluyendo
  - cue: additional
    scope: [2, 3]
    labels: [DAMAGES, PEOPLE]
    match: adicional/es|(otros|otras) (<figure>|<numeral>)|(<figure>|<numeral>) (nuevos|nuevas|<word> más !de)|por otra parte
  - cue: corrected
    scope: [10, 14]
    labels: [DAMAGES, PEOPLE, MAGNITUDE]
    match: a la baja|rebaj*|corrig*|correg*|corrección|rectific*|(baj/a/ó/an|reduj/o|reduce/n|disminuy/e/ó) <word>{0,5} (a|de) <figure>|duplicad*|doble conteo|depur*
