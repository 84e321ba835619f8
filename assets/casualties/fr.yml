# Tolls and material damage in French, for any scenario that says `include: [casualties]`.
words:
  # People
  person: >-
    personne/s|habitant/s/e/es|enfant/s|homme/s|femme/s|fille/s|fillette/s|garçon/s|bébé/s|adulte/s|gens
    |adolescent/s/e/es|touriste/s|élève/s|écolier/s|étudiant/s/e/es|ouvrier/s|mineur/s|villageois|civil/s
    |passant/s|résident/s|riverain/s|ressortissant/s|automobiliste/s|retraité/s/e|randonneur/s|pêcheur/s
    |alpiniste/s|employé/s/e/es|soldat/s|policier/s|secouriste/s|patient/s|détenu/s|passager/s|membre/s|fidèle/s|client/s|*génaire|autre/s|individu/s|<families>
  families: familles|ménages|foyers
  people: >-
    (autre/s|jeune/s|petit/e/s/es|seul/e|nouveaux|nouvelles)? <person>
    (âgé/e/s/es|supplémentaires|au moins|au total)? (,? âgé/e? (de|d') (<two_digits>|<numeral>) (ans|mois) ,?)?
  among_them: (,|-|\() (dont|parmi|y compris|pour la plupart|principalement|surtout|en majorité) (<word>|<figure>){1,8} (,|-|\))
  group: "!(personne/s|autre/s) (<person>|épouse|mari|fils|mère|père|guide|chauffeur)"
  two_groups: <!(tué|tuant|blessé|blessant) number=<numeral> <group> et (also=<numeral>|sa|son|leur|(ses|leurs) also=<numeral>) <group>
  who: <count> (entre (eux|elles)|<people> ((de la|d'un/e|du) <word>|sur <figure>|*ien|*ais)?|!<dead> !<hurt> !<lost> !<of_the> !<numeral> <word>)? <among_them>?
  were: >-
    ont|a|été|sont|est|avaient|avait|étaient|était|auraient|aurait|seraient|serait|ayant|furent|y|en|se|s'
    |également|aussi|déjà|encore|toujours|alors|ainsi|par ailleurs|au total|en outre|désormais|notamment
    |légèrement|grièvement|gravement|sérieusement|plus ou moins|très|retrouvé/s/e/es|porté/s/e/es|déclaré/s/e/es
    |restent|reste|restaient|demeurent|finalement|activement|officiellement|qui|vu|dû|retrouvent|doivent|devront|présumé/s/e/es|annoncé/s/es
  dead: mort/s/e/es|tué/s/e/es|décès|décédé/s/e/es
  died: >-
    <dead>|péri/r|périssent|(perdu|laissé) la vie|trouvé la mort|succombé|meurent|meurt|mouraient|périrent|sans vie
    |perdent la vie|trouvent la mort
  hurt: blessé/s/e/es
  lost: disparu/s/e/es
  trapped: >-
    <lost>|enseveli/s/e/es|coincé/s/e/es|piégé/s/e/es|prisonnier/s|prisonnière/s|pris/es/e au piège|enfoui/s/es
    |(manquent|manquaient|manque|manquant/s/es) à l'appel|introuvable/s|injoignable/s|recherché/s/es|n'ont (toujours)? pas (été retrouvé/s/es|donné signe de vie)|bloqué/s/e/es sous|sous les décombres
  unhoused: >-
    sans (abri/s|toit|logis|logement|domicile|foyer|maison)|déplacé/s/es|sinistré/s/es|réfugiés|à la rue
    |relogé/s/es|hébergé/s/es|perdu (leur/s|sa|son) (maison/s|logement/s|toit|domicile|habitation/s|foyer)
    |(privé/s/es de|n'ont plus de) (toit|logement|domicile|maison)|ne (peuvent|pourront) (pas|plus) rentrer|dorment (dehors|à la belle étoile)|tout perdu|vivent sous (des|les) (tentes|bâches)|quitter leur/s (foyer/s|logement/s|domicile/s|maison/s)|être relogé/s/es
  reaches: >-
    à|de|d'|atteint|atteindre|dépasse/r|dépassé|désormais|maintenant|est|sont|:|les|la barre des|le cap des
  # What a bare number counts, by the last of these words before it.
  counted:
    <died>|tuant|bilan|victimes|corps: deaths
    <hurt>: injured
    <lost>: missing
    sans abri/s|déplacé/s/es|sinistré/s/es: homeless
  not_a_toll: à <bound>? <figure>|<unit>|<month>|<dead>|<hurt>|<lost>|victime/s|<building>|sur|degré/s|million/s|réplique/s

  unit: mouton/s|chèvre/s|vache/s|bête/s|animaux|têtes de bétail|chevaux|poulet/s|chien/s|chat/s

  # Damage
  loss:
    (victime/s|mort/s|décès|tué/s|perte/s (humaine/s|en vies humaines|de vie)|humain/s): deaths
    blessé/s|blessure/s: injured
    disparu/s: missing
    dégât/s|dommage/s|destruction/s|dégradation/s|casse|anomalie/s|désordre/s|fissure/s: damage
  loss_phrase: >-
    <of>? (gros|grave/s|important/s|nouveau/x|nouvelle/s|éventuel/s/les)? <loss>
    (matériel/s|majeur/s|important/s|grave/s|notable/s|significatif/s|apparent/s|sérieux|,? humain/s)?
  none_link: >-
    fait|faire|causé|causer|provoqué|provoquer|occasionné|entraîné|eu|état|signalé|recensé|déploré|constaté
    |connaissance|enregistré|rapporté|relevé|encore|non plus|pour (l'instant|le moment|l'heure)|,|été|toutefois
    |dans l'immédiat|immédiatement|signalement|information/s|rapport|sur|faisant|mention|apparemment|à déplorer
    |avoir|semble t il|a priori|heureusement|qu'|que|ne|on|signale|cependant|d'|de|à|regretter|déplorer|faisant état|constaté|subi|la moindre|le moindre|qu'
  so_far: >-
    pour (l'instant|le moment|l'heure)|dans l'immédiat|à ce stade|encore|jusqu'à présent|signalé/s/e/es
    |premières (informations|constatations)|état|connaissance|rapporté/s/e|a priori|recensé/s/e
  building: >-
    maison/s|bâtiment/s|immeuble/s|habitation/s|logement/s|édifice/s|construction/s|école/s|hôpital|hôpitaux
    |église/s|mosquée/s|temple/s|cathédrale|clocher/s|hôtel/s|pont/s|route/s|mur/s|toit/s|toiture/s|façade/s
    |cheminée/s|plafond/s|vitre/s|vitrine/s|village/s|ville/s|quartier/s|tour/s|monument/s|infrastructure/s
    |bâtisse/s|commerce/s|usine/s|canalisation/s|chaussée/s|tuile/s|structure/s|résidence/s|fenêtre/s|boutique/s
    |minaret/s|pagode/s|chapelle/s|basilique|coupole|voûte/s|balcon/s|corniche/s|autoroute/s|viaduc|passerelle|ferme/s|hameau/x|barrage
  ruined: >-
    effondré/s/e/es|effondre/nt/r|écroulé/s/e/es|écroule/nt/r|détruit/s/e/es|endommagé/s/e/es|rasé/s/e/es
    |dévasté/s/e/es|ravagé/s/e/es|fissuré/s/e/es|lézardé/s/e/es|éventré/s/e/es|démoli/s/e/es|anéanti/s/e/es
    |inhabitable/s|affaissé/s/e/es|en ruine/s|rayé/s/e/es de la carte|réduit/s/e/es en (poussière|miettes)|abîmé/s/e/es
  broken: tombé/s/e/es|brisé/s/e/es|cassé/s/e/es|fendu/s/e/es|cédé|à terre|fragilisé/s/e/es|soufflé/s/e/es|coupée/s|emporté/s/e/es|abattu/s/e/es|enseveli/s/e/es|hors d'usage
  wrecking: >-
    détrui*|endommag*|rasant|dévastant|ravageant|démoli*|effondrement/s|écroulement/s|destruction/s|chute/s|abattu|rasait|anéanti/t|abîmé|lézardé
  utility: électricité|courant|eau (courante|potable)|lignes téléphoniques|communications|télécommunications

rules:
  - mask: true
    priority: 1
    match:
      - population (de|d') [<count>]
      # A toll to come
      - (pourrai/t/ent|devrai/t/ent|risque/nt (de|d')) <word>? (dépasser|atteindre|(monter|grimper|s'élever) (à|jusqu'à)) les? [<count>]
  - label: DAMAGES
    slot: deaths
    normalize: count
    match:
      - <count> (nouveaux|autres|seul)? (<dead>|cadavre/s|victime/s mortelle/s)
      - <who> <were>{0,5} !((tué|tue) <count>) <died>
      - <count> le (nombre|bilan|total) (de|des) (morts|décès|tués|victimes|personnes (tuées|décédées))
      - (tué|tuant|tue|tuent|tuer|tuait|tua) <count> <people>?
      - (tué|tuant|tue|tuent) (<some_day>|<relative_day>|sur le coup|au total|au moins) <part>? [<count> <people>?]
      - (mort|décès|coûté la vie|coûtant la vie|coûte la vie) (de|d'|à) <count> <people>?
      - (nombre|bilan|total) (de|des) (morts|décès|tués|personnes (tuées|décédées)) ~25 <reaches> [<count>] !<not_a_toll>
  - label: DAMAGES
    slot: deaths
    normalize: sum
    match: <two_groups> <were>{0,4} <died>
  - label: DAMAGES
    slot: deaths
    normalize: count
    kind: unsure
    match:
      - <count> (nouvelles|autres)? victimes|(fait|faisant) [<count> victime]
      - <count> corps (sans vie)?|corps de <count> <people>
      - (fauché|coûté|emporté|prix de|perdu) !<vague> <count> (vies|habitants|personnes)
      - (bilan|nombre de victimes) ~20 <reaches> [<count> personnes?] (.|,|;|$|\(|à|selon|en|au|dans|après|et|dont)
  - label: DAMAGES
    slot: injured
    normalize: count
    match:
      - <who> <were>{0,5} !(blessé <count>) <hurt> (léger/s|grave/s)?
      - <count> (le nombre|celui) (de|des) blessés
      - (blessé|blessant|blesse|blessent) (légèrement|grièvement)? <count> <people>?
      - (nombre|celui) (de|des) personnes? <hurt> ~16 <reaches> [<count>] !<not_a_toll>
  - label: DAMAGES
    slot: injured
    normalize: count
    kind: unsure
    match: <who> <were>{0,4} (hospitalisé/s/e/es|soigné/s/e/es|souffrent de|conduit/s/e/es à l'hôpital|reçu des soins)
  - label: DAMAGES
    slot: missing
    normalize: count
    match:
      - "!(!<round> un/e) <who> <were>{0,5} <trapped> !(<word>{0,5} été (secouru/s/es|sauvé/s/es|libéré/s/es))"
      - <who> <were>{0,5} (<lost>|manque à l'appel)
      - <count> (le nombre|celui) (de|des) (personnes (portées)?)? <lost>
      - sans nouvelle/s <of> !(!<round> un/e) <count> <people>?
      - (nombre|celui) (de|des) (personnes portées?)? disparu/s/es ~12 <reaches> [<count>] !<not_a_toll>
  - label: DAMAGES
    slot: missing
    normalize: count
    priority: -1
    match: <people> <were>{0,4} <trapped>|(enseveli/s/es|coincé/s/es|piégé/s/es|enfoui/s/es) sous
  - label: DAMAGES
    slot: homeless
    normalize: count
    with: {least: 2}
    match:
      - <count> (<people>)? <were>{0,5} <unhoused>
      - (laissé|laissant|jeté|jetant|mis|privé) (sans abri|à la rue|de (toit|logement)) <count> <people>?
      - <count> (le nombre|celui) (de|des) (sans abri/s|déplacés|sinistrés)
      - (déplacé|déplaçant) <count> <people>
      - (nombre|celui) (de|des) (sans abri/s|déplacés|sinistrés) ~12 <reaches> [<count>] !<not_a_toll>

  - label: DAMAGES
    slot: deaths
    normalize: count
    kind: share
    match: "!<vague> <count> des (victimes|morts|décès)"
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
      - (et|,|dont|contre|-|:|\(|;) [!<vague> <count> (personnes|autres)?] (rien qu'|rien que)? (en|au|aux|à|dans|sur l'île|du? côté|pour la seule) !<figure> !(moins|total|un|une|état|l'hôpital|urgence)
      - (en (compte|dénombre|déplore|recense|annonce|évoque) (désormais|maintenant|à présent)?|et en <word> ,?|(et|,) (le|la|l') <name>) [!<year_digits> !<vague> <count>] (.|,|;|$|et)

  - label: DAMAGES
    normalize: absence
    with: {flags: [damage]}
    kind: absence
    priority: 1
    match:
      - (aucun/e/s|ni|pas|sans|absence|point) <none_link>{0,6} <loss_phrase> (,? (ni|ou|et|,) (aucun/e|pas)? <none_link>{0,2} <loss_phrase>){0,3}
  - label: DAMAGES
    slot: injured
    normalize: count
    with: {number: 0}
    kind: absence
    match: (personne|aucun/e <person>) (n'|ne) <were>{1,4} <hurt>
  - label: DAMAGES
    slot: deaths
    normalize: count
    with: {number: 0}
    kind: absence
    match: (personne|aucun/e <person>) (n'|ne) <were>{1,4} <died>|tué personne
  - label: DAMAGES
    slot: damage
    with: {value: false}
    kind: absence
    priority: 1
    match: aucun/e <building> (n'|ne)? <were>{0,4} (<ruined>|<broken>|souffert|touché/e)|rien de cassé
  - label: DAMAGES
    slot: damage
    with: {value: true}
    match:
      - <building> <word>{0,6} <ruined>
      - <building> <were>{0,4} <broken>
      - <wrecking> (<word>|<figure>){0,6} <building>
      - (détruit|endommagé|rasé|dévasté|ravagé|fissuré) (<word>|<figure>){0,5} <building>
  - label: DAMAGES
    slot: damage
    with: {value: true, _firmness: 0.9}  # a phrase that says what fell is more telling
    match:
      - (important/s|gros|nombreux|lourds|sérieux|graves|énormes|légers|quelques)? (dégâts|dommages) matériels?
      - fissure/s|lézarde/s|fêlure/s|destructions|champ de ruines
  - label: DAMAGES
    slot: damage
    with: {value: true, _firmness: 0.5}
    kind: utility
    match:
      - (coupure/s|panne/s|privé/s/e/es|sans) (de|d')? <utility>
      - <utility> <were>{0,4} (coupé/s/e/es|interrompu/s/e/es|perturbé/s/e/es)
  - label: DAMAGES
    slot: damage
    with: {value: true}
    kind: unsure
    match: décombres|gravats|ruines|<ruined>
    fallback: true

  - cue: negated_damage
    match: (n'|ne) <were>{1,2} pas <were>{0,2} <ruined>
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
      (selon|d'après|annoncé|indiqué|déclaré|précisé|rapporté|par) (<weekday>|un (nouveau|dernier|premier)? bilan <word>? <of_the>)? (le|la|les|l'|un|une|des)?
      [(autorités|gouvernement|ministère|ministre|police|pompiers|secours|protection civile|sécurité civile|préfecture|gouverneur|maire|président/e|onu|croix rouge|croissant rouge|agence|médias|télévision|responsable/s|armée|premier ministre)
      (local/e/es|locaux|nationale|<of_the> (santé|intérieur|gestion des catastrophes))?]
  - cue: toll
    scope: [0, 20]
    match: bilan/s|décompte
  - cue: whole
    scope: [8, 12]
    labels: [DAMAGES, PEOPLE]
    match: total/e|en tout|global|cumulé|(dans tout|à travers|l'ensemble du) le? pays|(deux|trois) pays
  - cue: alone
    scope: [10, 10]
    labels: [DAMAGES, PEOPLE]
    match: rien qu'|rien que|(la|le) seul/e|à (lui|elle) seul/e|plus (durement)? touché/s/e/es|la (plupart|majorité|moitié)|voisin/e
  - cue: of_whom
    scope: [3, 4]
    labels: [DAMAGES, PEOPLE]
    match: dont|parmi|y compris|d'entre (eux|elles)
  - cue: additional
    scope: [2, 3]
    labels: [DAMAGES, PEOPLE]
    match: supplémentaire/s|(<figure>|<numeral>) (autres|nouveaux|nouvelles)|de plus !de|par ailleurs
  - cue: corrected
    scope: [10, 14]
    labels: [DAMAGES, PEOPLE, MAGNITUDE]
    match: à la baisse|ramen/é/ée/ant|ramène|abaiss*|corrig*|rectifi*|doublon/s|compté/s/es deux fois|erreur de (comptage|décompte)
