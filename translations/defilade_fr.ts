<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>Archive</name>
    <message>
        <source>there is not enough memory to pack the file</source>
        <translation>la mémoire manque pour compresser le fichier</translation>
    </message>
    <message>
        <source>its end is missing or corrupt</source>
        <translation>sa fin est absente ou corrompue</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB</source>
        <translation>%1 dépasse la limite de %2 Mo</translation>
    </message>
    <message>
        <source>%1 is corrupt</source>
        <translation>%1 est corrompu</translation>
    </message>
</context>
<context>
    <name>AreaTools</name>
    <message>
        <source>Shift adds, Ctrl subtracts, and Esc clears.</source>
        <translation>Maj ajoute, Ctrl retire, Échap annule.</translation>
    </message>
    <message>
        <source>Mark rectangle</source>
        <translation>Marquer un rectangle</translation>
    </message>
    <message>
        <source>Drag to mark an area.</source>
        <translation>Faites glisser pour marquer une zone.</translation>
    </message>
    <message>
        <source>Mark by lasso</source>
        <translation>Marquer au lasso</translation>
    </message>
    <message>
        <source>Drag round an area to mark it.</source>
        <translation>Entourez une zone pour la marquer.</translation>
    </message>
    <message>
        <source>Mark by cover</source>
        <translation>Marquer par couvert</translation>
    </message>
    <message>
        <source>Click to mark a patch of one cover, or a road.</source>
        <translation>Cliquez pour marquer une étendue d’un même couvert, ou une route.</translation>
    </message>
</context>
<context>
    <name>Asking</name>
    <message>
        <source>&amp;Discard</source>
        <translation>A&amp;bandonner</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>«&#xa0;%1&#xa0;» existe déjà. Le remplacer&#xa0;?</translation>
    </message>
</context>
<context>
    <name>AslRules</name>
    <message>
        <source>%1 is up-slope: level %2, +¾ for the slope that the line leaves by, is %3.</source>
        <translation>%1 est en haut de pente&#xa0;: niveau %2, +¾ pour la pente par où sort la ligne, soit %3.</translation>
    </message>
    <message>
        <source>A bridge&apos;s deck and the space beneath it don&apos;t see each other.</source>
        <translation>Le tablier d’un pont et l’espace en dessous ne se voient pas.</translation>
    </message>
    <message>
        <source>In one hex, only floors up to one apart see each other.</source>
        <translation>Dans un même hex, seuls les étages voisins se voient.</translation>
    </message>
    <message>
        <source>%1 is in a depression, and the line keeps to its channel.</source>
        <translation>%1 est dans une dépression, et la ligne en suit le lit.</translation>
    </message>
    <message>
        <source>range %1</source>
        <translation>portée %1</translation>
    </message>
    <message>
        <source>range %1, -%2 along the channel</source>
        <translation>portée %1, -%2 le long du lit</translation>
    </message>
    <message>
        <source>%1 is in a depression: at %2, the other end must be %3 above its bottom, and %4 is %5 above: blocked.</source>
        <translation>%1 est dans une dépression&#xa0;: à %2, l’autre extrémité doit être à %3 au-dessus du fond, et %4 est à %5 au-dessus&#xa0;: bloquée.</translation>
    </message>
    <message>
        <source>%1 is in a depression: at %2, the other end must be %3 above its bottom, and %4 is %5 above, which is enough.</source>
        <translation>%1 est dans une dépression&#xa0;: à %2, l’autre extrémité doit être à %3 au-dessus du fond, et %4 est à %5 au-dessus, ce qui suffit.</translation>
    </message>
    <message>
        <source>The line runs between %1 and %2, so only the milder of them counts.</source>
        <translation>La ligne passe entre %1 et %2&#xa0;: seul le moins gênant des deux compte.</translation>
    </message>
    <message>
        <source>%1 between %2 and %3: on level %4 like both ends, and at neither end&apos;s hex: blocked.</source>
        <translation>%1 entre %2 et %3&#xa0;: au niveau %4 comme les deux extrémités, sans border l’hex d’aucune&#xa0;: bloquée.</translation>
    </message>
    <message>
        <source>%1 between %2 and %3: it would block only if both ends were at level %4.</source>
        <translation>%1 entre %2 et %3&#xa0;: ne bloquerait que si les deux extrémités étaient au niveau %4.</translation>
    </message>
    <message>
        <source>%1: top at level %2, above both ends: blocked.</source>
        <translation>%1&#xa0;: sommet au niveau %2, au-dessus des deux extrémités&#xa0;: bloquée.</translation>
    </message>
    <message>
        <source>%1: top at level %2, as high as %3, which sees nothing lower beyond it: blocked.</source>
        <translation>%1&#xa0;: sommet au niveau %2, aussi haut que %3, qui ne voit rien de plus bas au-delà&#xa0;: bloquée.</translation>
    </message>
    <message>
        <source>%1: %2: %3 is blind.</source>
        <translation>%1&#xa0;: %2&#xa0;: %3 est aveugle.</translation>
    </message>
    <message>
        <source>%1: %2: %3 in all, and %4 lies %5 behind it.</source>
        <translation>%1&#xa0;: %2&#xa0;: %3 en tout, et %4 est à %5 derrière.</translation>
    </message>
    <message>
        <source>1 blind hex</source>
        <translation>1 hex aveugle</translation>
    </message>
    <message numerus="yes">
        <source>%n blind hexes</source>
        <translation>
            <numerusform>%n hex aveugle</numerusform>
            <numerusform>%n hex aveugles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 for a drop of %2</source>
        <translation>%1 pour un dénivelé de %2</translation>
    </message>
    <message>
        <source>+%1 as %2 is lower</source>
        <translation>+%1 car %2 est plus bas</translation>
    </message>
    <message>
        <source>-%1 as %2 is higher</source>
        <translation>-%1 car %2 est plus haut</translation>
    </message>
    <message>
        <source>+%1 for range %2</source>
        <translation>+%1 pour la portée %2</translation>
    </message>
    <message>
        <source>-1 for the spare level</source>
        <translation>-1 pour le niveau en surplus</translation>
    </message>
    <message numerus="yes">
        <source>-%n for the spare levels</source>
        <translation>
            <numerusform>-%n pour le niveau en surplus</numerusform>
            <numerusform>-%n pour les niveaux en surplus</numerusform>
        </translation>
    </message>
    <message>
        <source>but never fewer than 1</source>
        <translation>mais jamais moins de 1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Low terrain hinders only when both ends are at its level, so it adds nothing in %1.</source>
        <translation>Un terrain bas ne gêne que si les deux extrémités sont à son niveau&#xa0;: il n’ajoute donc rien en %1.</translation>
    </message>
    <message>
        <source>%1: +1 each makes +%2, and +6 or more blocks.</source>
        <translation>%1&#xa0;: +1 chacun, soit +%2, et +6 ou plus bloque.</translation>
    </message>
    <message>
        <source>%1: +1 each makes +%2.</source>
        <translation>%1&#xa0;: +1 chacun, soit +%2.</translation>
    </message>
    <message>
        <source>%1: a hindrance of +%2.</source>
        <translation>%1&#xa0;: une gêne de +%2.</translation>
    </message>
    <message>
        <source>ASL with slopes</source>
        <translation>ASL avec pentes</translation>
    </message>
    <message>
        <source>One terrain fills each hex, so some lines that pass beside a building on a printed board are blocked here.
Not covered: cliffs, bocage, hillocks, hillside walls, continuous slopes, smoke, vehicles, entrenchments, rooftops, cellars, interiors of multi-hex buildings, sighting to a corner, and night.</source>
        <translation>Un seul terrain remplit chaque hex&#xa0;: certaines lignes qui longent un bâtiment sur un plateau imprimé sont donc bloquées ici.
Non traités&#xa0;: falaises, bocage, buttes, murs à flanc de colline, pentes continues, fumée, véhicules, retranchements, toits, caves, intérieur des bâtiments de plusieurs hex, visée sur un sommet d’hex et nuit.</translation>
    </message>
</context>
<context>
    <name>Bake</name>
    <message>
        <source>Elevation: %1</source>
        <translation>Altitude&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: the features run from %2, which is nowhere on the map</source>
        <translation>%1&#xa0;: les objets s’étendent de %2, entièrement hors de la carte</translation>
    </message>
    <message>
        <source>none</source>
        <translation>néant</translation>
    </message>
    <message>
        <source>Cells by cover: %1</source>
        <translation>Cellules par couvert&#xa0;: %1</translation>
    </message>
    <message>
        <source>Structures: %1</source>
        <translation>Constructions&#xa0;: %1</translation>
    </message>
    <message>
        <source>Features used: %L1</source>
        <translation>Objets utilisés&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Cells of void or sea filled: %L1</source>
        <translation>Cellules de lacune ou de mer comblées&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Broken polygons: %L1</source>
        <translation>Polygones défectueux&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Commonest tags with no rule: %1</source>
        <translation>Attributs sans règle les plus fréquents&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: the features, from %2, don&apos;t meet the elevation data, from %3</source>
        <translation>%1&#xa0;: les objets, de %2, ne recoupent pas les données d’altitude, de %3</translation>
    </message>
    <message>
        <source>state a smaller size than all that the files cover</source>
        <translation>indiquez une taille inférieure à toute l’emprise des fichiers</translation>
    </message>
    <message>
        <source>this map has no place on the earth, so there is nothing to bake it from</source>
        <translation>cette carte n’est pas géoréférencée&#xa0;: il n’y a rien à partir de quoi la générer</translation>
    </message>
</context>
<context>
    <name>BakeFeature</name>
    <message>
        <source>Baked the ground again. Cells of void or sea filled: %L1</source>
        <translation>Relief regénéré. Cellules de lacune ou de mer comblées&#xa0;: %L1</translation>
    </message>
    <message>
        <source>&amp;Bake Again…</source>
        <translation>Re&amp;générer…</translation>
    </message>
</context>
<context>
    <name>BakeRules</name>
    <message>
        <source>a map can&apos;t have more than %1 covers</source>
        <translation>une carte ne peut pas avoir plus de %1 couverts</translation>
    </message>
    <message>
        <source>it is neither “standard”, “detailed” nor a file</source>
        <translation>ce n’est ni «&#xa0;standard&#xa0;», ni «&#xa0;detailed&#xa0;», ni un fichier</translation>
    </message>
    <message>
        <source>rule %1</source>
        <translation>règle %1</translation>
    </message>
    <message>
        <source>“%1” is not a wall</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un mur</translation>
    </message>
    <message>
        <source>“%1” is not a building</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un bâtiment</translation>
    </message>
    <message>
        <source>it has no key</source>
        <translation>la clé manque</translation>
    </message>
</context>
<context>
    <name>BoardFile</name>
    <message>
        <source>hex %1 would make the board more than %2 hexes across</source>
        <translation>avec l’hex %1, le plateau dépasserait %2 hex de large</translation>
    </message>
    <message>
        <source>it names no hexes, and has no size</source>
        <translation>il n’indique ni hex ni taille</translation>
    </message>
    <message>
        <source>hex %1 is listed twice</source>
        <translation>l’hex %1 figure deux fois</translation>
    </message>
    <message>
        <source>hexes %1 and %2 don&apos;t touch</source>
        <translation>les hex %1 et %2 ne se touchent pas</translation>
    </message>
    <message>
        <source>“up” must be one of its two hexes, not %1</source>
        <translation>«&#xa0;up&#xa0;» doit être l’un de ses deux hex, et non %1</translation>
    </message>
    <message>
        <source>it is not a hex board, which has “hexes”, “hexsides” or “default_level”</source>
        <translation>ce n’est pas un plateau, qui contient «&#xa0;hexes&#xa0;», «&#xa0;hexsides&#xa0;» ou «&#xa0;default_level&#xa0;»</translation>
    </message>
</context>
<context>
    <name>BoardSettings</name>
    <message>
        <source>there is no “%1”; there is %2</source>
        <translation>«&#xa0;%1&#xa0;» n’existe pas&#xa0;; valeurs possibles&#xa0;: %2</translation>
    </message>
    <message>
        <source>it must be up to three letters</source>
        <translation>il faut trois lettres au plus</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>orchard</source>
        <translation>verger</translation>
    </message>
    <message>
        <source>rubble</source>
        <translation>décombres</translation>
    </message>
    <message>
        <source>water</source>
        <translation>eau</translation>
    </message>
    <message>
        <source>wood</source>
        <translation>forêt</translation>
    </message>
    <message>
        <source>vineyard</source>
        <translation>vigne</translation>
    </message>
    <message>
        <source>hedge</source>
        <translation>haie</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>terrain</translation>
    </message>
    <message>
        <source>the catalogue has no “%1”; it has %2</source>
        <translation>le catalogue n’a pas de «&#xa0;%1&#xa0;»&#xa0;; il contient&#xa0;: %2</translation>
    </message>
    <message>
        <source>open</source>
        <translation>terrain nu</translation>
    </message>
    <message>
        <source>road</source>
        <translation>route</translation>
    </message>
    <message>
        <source>track</source>
        <translation>piste</translation>
    </message>
    <message>
        <source>scrub</source>
        <translation>broussailles</translation>
    </message>
    <message>
        <source>cultivated</source>
        <translation>cultures</translation>
    </message>
    <message>
        <source>grove</source>
        <translation>bosquet</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>rocaille</translation>
    </message>
    <message>
        <source>wadi</source>
        <translation>oued</translation>
    </message>
    <message>
        <source>village</source>
        <translation>village</translation>
    </message>
    <message>
        <source>marsh</source>
        <translation>marais</translation>
    </message>
    <message>
        <source>mud-brick</source>
        <translation>brique crue</translation>
    </message>
    <message>
        <source>stone</source>
        <translation>pierre</translation>
    </message>
    <message>
        <source>timber</source>
        <translation>bois</translation>
    </message>
    <message>
        <source>pillbox</source>
        <translation>casemate</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>mur</translation>
    </message>
    <message>
        <source>bridge</source>
        <translation>pont</translation>
    </message>
    <message>
        <source>tank</source>
        <translation>char</translation>
    </message>
    <message>
        <source>infantry</source>
        <translation>infanterie</translation>
    </message>
    <message>
        <source>prone</source>
        <translation>couché</translation>
    </message>
    <message>
        <source>Panzer IV (approx.)</source>
        <translation>Panzer IV (approx.)</translation>
    </message>
    <message>
        <source>M4 Sherman (approx.)</source>
        <translation>M4 Sherman (approx.)</translation>
    </message>
    <message>
        <source>T-34/85 (approx.)</source>
        <translation>T-34/85 (approx.)</translation>
    </message>
    <message>
        <source>Centurion (approx.)</source>
        <translation>Centurion (approx.)</translation>
    </message>
    <message>
        <source>M48 Patton (approx.)</source>
        <translation>M48 Patton (approx.)</translation>
    </message>
    <message>
        <source>T-55 (approx.)</source>
        <translation>T-55 (approx.)</translation>
    </message>
</context>
<context>
    <name>CatalogueJson</name>
    <message>
        <source>there must be from %1 to %2 types</source>
        <translation>il faut de %1 à %2 types</translation>
    </message>
    <message>
        <source>each type needs a name and a code of its own</source>
        <translation>chaque type doit avoir un nom et un code qui lui soient propres</translation>
    </message>
    <message>
        <source>the hull top of “%1” is above its top</source>
        <translation>le haut de caisse de «&#xa0;%1&#xa0;» dépasse sa hauteur totale</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>Area at %1</source>
        <translation>Zone en %1</translation>
    </message>
    <message>
        <source>%1 sees %2</source>
        <translation>%1 voit %2</translation>
    </message>
    <message>
        <source>%1 must not see %2</source>
        <translation>%1 ne doit pas voir %2</translation>
    </message>
    <message>
        <source>%1 sees %2 hull-down only</source>
        <translation>%1 ne voit %2 que caisse défilée</translation>
    </message>
    <message>
        <source>an end has no cells</source>
        <translation>une extrémité n’a aucune cellule</translation>
    </message>
    <message>
        <source>%L1 viewers and %L2 targets make more than the limit of %L3 million lines in one check</source>
        <translation>%L1 observateurs et %L2 cibles dépassent la limite de %L3 millions de lignes par contrôle</translation>
    </message>
    <message>
        <source>a map can have no more than %L1 checks</source>
        <translation>une carte ne peut pas avoir plus de %L1 contrôles</translation>
    </message>
    <message>
        <source>Must see</source>
        <translation>Doit voir</translation>
    </message>
    <message>
        <source>Must not see</source>
        <translation>Ne doit pas voir</translation>
    </message>
    <message>
        <source>Hull-down only</source>
        <translation>Caisse défilée</translation>
    </message>
</context>
<context>
    <name>CheckTable</name>
    <message>
        <source>“%1” is none of %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est aucune des valeurs %2</translation>
    </message>
    <message>
        <source>there is no column “must”, to hold one of %1</source>
        <translation>il manque la colonne «&#xa0;must&#xa0;», pour l’une des valeurs %1</translation>
    </message>
    <message>
        <source>hex rules know nothing of hull-down</source>
        <translation>les règles à hexagones ignorent le défilement de caisse</translation>
    </message>
    <message>
        <source>to be hull-down, the target must be a vehicle, such as tank</source>
        <translation>pour être caisse défilée, la cible doit être un véhicule, comme «&#xa0;tank&#xa0;»</translation>
    </message>
    <message>
        <source>“%1” is neither a cell, such as 12,40, nor a rectangle, such as 12,40:20,45</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni une cellule, comme 12,40, ni un rectangle, comme 12,40:20,45</translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 checks</source>
        <translation>il dépasse la limite de %L1 contrôles</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>its name is not in UTF-8; save the table as “CSV UTF-8”</source>
        <translation>son nom n’est pas en UTF-8&#xa0;; enregistrez le tableau au format «&#xa0;CSV UTF-8&#xa0;»</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>Mark &amp;All</source>
        <translation>&amp;Tout marquer</translation>
    </message>
    <message>
        <source>Turn Right</source>
        <translation>Tourner à droite</translation>
    </message>
    <message>
        <source>Turn Left</source>
        <translation>Tourner à gauche</translation>
    </message>
    <message>
        <source>Flip East to West</source>
        <translation>Retourner d’est en ouest</translation>
    </message>
    <message>
        <source>Flip North to South</source>
        <translation>Retourner du nord au sud</translation>
    </message>
    <message>
        <source>Save as Sta&amp;mp…</source>
        <translation>&amp;Enregistrer comme tampon…</translation>
    </message>
    <message>
        <source>&amp;Stamps…</source>
        <translation>Ta&amp;mpons…</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Copie…</translation>
    </message>
    <message>
        <source>It can&apos;t be copied.</source>
        <translation>La copie est impossible.</translation>
    </message>
    <message>
        <source>Copied. Paste it into this map or another.</source>
        <translation>Copié. Collez-le dans cette carte ou dans une autre.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>The clipboard holds no piece of a map.</source>
        <translation>Le presse-papiers ne contient aucun morceau de carte.</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>Collage…</translation>
    </message>
    <message>
        <source>The clipboard can&apos;t be pasted.</source>
        <translation>Impossible de coller le presse-papiers.</translation>
    </message>
    <message>
        <source>Turning…</source>
        <translation>Rotation…</translation>
    </message>
    <message>
        <source>It can&apos;t be turned.</source>
        <translation>La rotation est impossible.</translation>
    </message>
    <message>
        <source>Saved. Edit ▸ Stamps has it.</source>
        <translation>Enregistré, dans Édition ▸ Tampons.</translation>
    </message>
</context>
<context>
    <name>Collar</name>
    <message>
        <source>Scale %1</source>
        <translation>Échelle %1</translation>
    </message>
    <message>
        <source>One hex is %L1 m across</source>
        <translation>Un hex mesure %L1 m</translation>
    </message>
    <message>
        <source>Contours every %L1 m</source>
        <translation>Équidistance des courbes&#xa0;: %L1 m</translation>
    </message>
</context>
<context>
    <name>ContourRules</name>
    <message>
        <source>The line runs between %1 and %2, and only one of them would block.</source>
        <translation>La ligne passe entre %1 et %2, et un seul des deux bloquerait.</translation>
    </message>
    <message>
        <source>%1: top at level %2, above both ends: blocked.</source>
        <translation>%1&#xa0;: sommet au niveau %2, au-dessus des deux extrémités&#xa0;: bloquée.</translation>
    </message>
    <message>
        <source>%1: top at level %2, where the line is at %3 + %4 × %5/%6 = %7: blocked.</source>
        <translation>%1&#xa0;: sommet au niveau %2, là où la ligne est à %3 + %4 × %5/%6 = %7&#xa0;: bloquée.</translation>
    </message>
    <message>
        <source>%1: top at level %2, where the line is at %3 + %4 × %5/%6 = %7: clear.</source>
        <translation>%1&#xa0;: sommet au niveau %2, là où la ligne est à %3 + %4 × %5/%6 = %7&#xa0;: dégagée.</translation>
    </message>
    <message>
        <source>%1 (half of range %2)</source>
        <translation>%1 (moitié de la portée %2)</translation>
    </message>
    <message>
        <source>%1 (half of range %2, +%3 for lying that much below %4)</source>
        <translation>%1 (moitié de la portée %2, +%3 car d’autant plus bas que %4)</translation>
    </message>
    <message>
        <source>%1: top at level %2, %3 from %4, past the limit of %5: blocked.</source>
        <translation>%1&#xa0;: sommet au niveau %2, à %3 de %4, au-delà de la limite de %5&#xa0;: bloquée.</translation>
    </message>
    <message>
        <source>%1: top at level %2, %3 from %4, within the limit of %5: clear.</source>
        <translation>%1&#xa0;: sommet au niveau %2, à %3 de %4, en deçà de la limite de %5&#xa0;: dégagée.</translation>
    </message>
    <message>
        <source>1 hex</source>
        <translation>1 hex</translation>
    </message>
    <message numerus="yes">
        <source>%n hexes</source>
        <translation>
            <numerusform>%n hex</numerusform>
            <numerusform>%n hex</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is at the foot of the slope up to %2, and %3 is higher and not adjacent: blocked.</source>
        <translation>%1 est au pied de la pente qui monte vers %2, et %3 est plus haut sans être adjacent&#xa0;: bloquée.</translation>
    </message>
    <message>
        <source>%1 is at the foot of the slope up to %2 (level %3), and %4 (level %5) is no higher than that: blocked.</source>
        <translation>%1 est au pied de la pente qui monte vers %2 (niveau %3), et %4 (niveau %5) n’est pas plus haut&#xa0;: bloquée.</translation>
    </message>
    <message>
        <source>%1 is at the foot of the slope up to %2 (level %3), but %4 (level %5) is higher than that, so the slope doesn&apos;t block.</source>
        <translation>%1 est au pied de la pente qui monte vers %2 (niveau %3), mais %4 (niveau %5) est plus haut&#xa0;: la pente ne bloque donc pas.</translation>
    </message>
    <message>
        <source>Not covered: hindrances, floors, walls, smoke, night and spotting ranges.</source>
        <translation>Non traités&#xa0;: gênes, étages, murs, fumée, nuit et portées de repérage.</translation>
    </message>
    <message>
        <source>TCS graded halfway</source>
        <translation>TCS mi-distance graduée</translation>
    </message>
    <message>
        <source>A hex blocks past halfway, which moves one hex on for each level that it lies below the high end.</source>
        <translation>Un hex bloque au-delà de la mi-distance, qui recule d’un hex pour chaque niveau dont il est plus bas que l’extrémité haute.</translation>
    </message>
    <message>
        <source>TCS halfway (approx.)</source>
        <translation>TCS mi-distance (approx.)</translation>
    </message>
    <message>
        <source>An approximation of the published halfway rule, not checked against a rulebook: a hex blocks past halfway.</source>
        <translation>Une approximation de la règle de mi-distance publiée, non vérifiée dans un livret de règles&#xa0;: un hex bloque au-delà de la mi-distance.</translation>
    </message>
    <message>
        <source>TCS graph (approx.)</source>
        <translation>TCS abaque (approx.)</translation>
    </message>
    <message>
        <source>An approximation of the published sighting grid, not checked against a rulebook: a hex blocks if it rises above a straight line between the ends.</source>
        <translation>Une approximation de l’abaque de visée publié, non vérifiée dans un livret de règles&#xa0;: un hex bloque s’il dépasse la droite qui joint les extrémités.</translation>
    </message>
    <message>
        <source>CWB strict slopes</source>
        <translation>CWB pentes strictes</translation>
    </message>
    <message>
        <source>The graded halfway rule, and a hex at the foot of a slope sees nothing higher beyond its top.</source>
        <translation>La règle de mi-distance graduée&#xa0;; de plus, un hex au pied d’une pente ne voit rien de plus haut au-delà de son sommet.</translation>
    </message>
    <message>
        <source>CWB relaxed slopes</source>
        <translation>CWB pentes assouplies</translation>
    </message>
    <message>
        <source>The graded halfway rule, and a hex at the foot of a slope sees higher hexes beyond it only if they are above its top.</source>
        <translation>La règle de mi-distance graduée&#xa0;; de plus, un hex au pied d’une pente ne voit les hex plus hauts au-delà que s’ils en dominent le sommet.</translation>
    </message>
</context>
<context>
    <name>ContourTools</name>
    <message>
        <source>Draw a contour</source>
        <translation>Tracer une courbe de niveau</translation>
    </message>
    <message>
        <source>Contour</source>
        <translation>Courbe de niveau</translation>
    </message>
    <message>
        <source>Draw a contour; [ and ] step its height.</source>
        <translation>Tracez une courbe de niveau&#xa0;; [ et ] changent son altitude.</translation>
    </message>
    <message>
        <source>Spot height</source>
        <translation>Point coté</translation>
    </message>
    <message>
        <source>Add a spot height</source>
        <translation>Ajouter un point coté</translation>
    </message>
    <message>
        <source>Click a summit, a saddle or a hollow, type its height, and press Enter.</source>
        <translation>Cliquez sur un sommet, un col ou une cuvette, tapez son altitude, puis appuyez sur Entrée.</translation>
    </message>
</context>
<context>
    <name>CoverTools</name>
    <message>
        <source>Brush</source>
        <translation>Pinceau</translation>
    </message>
    <message>
        <source>Drag to paint. Shift+click draws straight on; [ and ] change the size.</source>
        <translation>Faites glisser pour peindre. Maj+clic prolonge en ligne droite&#xa0;; [ et ] changent la taille.</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Semis</translation>
    </message>
    <message>
        <source>Drag to strew cover. The same seed always picks the same cells.</source>
        <translation>Faites glisser pour parsemer de couvert. Une même graine choisit toujours les mêmes cellules.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Drag to erase cover. Start on a structure to erase structures instead.</source>
        <translation>Faites glisser pour effacer le couvert. Partez d’une construction pour effacer plutôt les constructions.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Click to repaint a patch of one cover. Walls hold the paint in.</source>
        <translation>Cliquez pour repeindre une étendue d’un même couvert. Les murs retiennent la peinture.</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Click to take up the cover, and any structure, under the cursor.</source>
        <translation>Cliquez pour prélever le couvert, et toute construction, sous le pointeur.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Drag a straight band of cover. Shift holds it to 45° steps.</source>
        <translation>Tirez une bande droite de couvert. Maj la contraint par pas de 45°.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Drag a block of cover from corner to corner.</source>
        <translation>Tirez un bloc de couvert d’un coin à l’autre.</translation>
    </message>
</context>
<context>
    <name>DerivationPage</name>
    <message>
        <source>What each type becomes</source>
        <translation>Ce que devient chaque type</translation>
    </message>
    <message>
        <source>%</source>
        <translation>&#xa0;%</translation>
    </message>
    <message>
        <source>Least share of a hex</source>
        <translation>Part minimale d’un hex</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Bâtiment</translation>
    </message>
    <message>
        <source>Depression</source>
        <translation>Dépression</translation>
    </message>
    <message>
        <source>Least grade between two hexes</source>
        <translation>Pente minimale entre deux hex</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pente</translation>
    </message>
    <message>
        <source>Extreme Slope</source>
        <translation>Pente raide</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Dimensions</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>One storey</source>
        <translation>Un étage</translation>
    </message>
    <message>
        <source>Lowest wall</source>
        <translation>Mur minimal</translation>
    </message>
    <message>
        <source>Least crossing</source>
        <translation>Traversée min.</translation>
    </message>
    <message>
        <source>How much of a hexside a road or a depression must cover to make it a road or a channel.</source>
        <translation>Longueur de côté d’hex qu’une route ou une dépression doit couvrir pour en faire une route ou un lit.</translation>
    </message>
    <message>
        <source>Hex mapping</source>
        <translation>Correspondance des hex</translation>
    </message>
</context>
<context>
    <name>DrawingFeature</name>
    <message>
        <source>&amp;Tracing Image…</source>
        <translation>Image &amp;modèle…</translation>
    </message>
    <message>
        <source>Tracing image</source>
        <translation>Image modèle</translation>
    </message>
    <message>
        <source>S&amp;how the Tracing Image</source>
        <translation>&amp;Afficher l’image modèle</translation>
    </message>
    <message>
        <source>Remove the Tracing Image</source>
        <translation>Retirer l’image modèle</translation>
    </message>
    <message>
        <source>Remove the tracing image</source>
        <translation>Retirer l’image modèle</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>&amp;Redimensionner…</translation>
    </message>
    <message>
        <source>&amp;Crop to the Marked Area</source>
        <translation>Rogner à la &amp;zone marquée</translation>
    </message>
    <message>
        <source>Crop map</source>
        <translation>Rogner la carte</translation>
    </message>
    <message>
        <source>Flip map</source>
        <translation>Retourner la carte</translation>
    </message>
    <message>
        <source>Turn map</source>
        <translation>Tourner la carte</translation>
    </message>
    <message>
        <source>Turn the Map Right</source>
        <translation>Tourner la carte à droite</translation>
    </message>
    <message>
        <source>Turn the Map Left</source>
        <translation>Tourner la carte à gauche</translation>
    </message>
    <message>
        <source>Flip the Map East to West</source>
        <translation>Retourner la carte d’est en ouest</translation>
    </message>
    <message>
        <source>Flip the Map North to South</source>
        <translation>Retourner la carte du nord au sud</translation>
    </message>
    <message>
        <source>Cover and &amp;Structure Types…</source>
        <translation>&amp;Types de couvert et de construction…</translation>
    </message>
    <message>
        <source>&amp;Import Catalogue…</source>
        <translation>&amp;Importer un catalogue…</translation>
    </message>
    <message>
        <source>Import catalogue</source>
        <translation>Importer un catalogue</translation>
    </message>
    <message>
        <source>Catalogues and maps (%1)</source>
        <translation>Catalogues et cartes (%1)</translation>
    </message>
    <message>
        <source>Types of the same name took its figures, and its others were added.</source>
        <translation>Les types de même nom ont pris ses valeurs, et les autres ont été ajoutés.</translation>
    </message>
    <message>
        <source>&amp;Export Catalogue…</source>
        <translation>&amp;Exporter le catalogue…</translation>
    </message>
    <message>
        <source>Export catalogue</source>
        <translation>Exporter le catalogue</translation>
    </message>
    <message>
        <source>Catalogues (%1)</source>
        <translation>Catalogues (%1)</translation>
    </message>
    <message>
        <source>The catalogue was not exported.</source>
        <translation>Le catalogue n’a pas été exporté.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Exporté&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Fill the Marked Area</source>
        <translation>Remplir la &amp;zone marquée</translation>
    </message>
    <message>
        <source>R&amp;eplace Cover…</source>
        <translation>Rem&amp;placer un couvert…</translation>
    </message>
    <message>
        <source>Import Height&amp;map…</source>
        <translation>Importer une carte de &amp;hauteurs…</translation>
    </message>
    <message>
        <source>Import heightmap</source>
        <translation>Importer une carte de hauteurs</translation>
    </message>
    <message>
        <source>Heightmaps (%1)</source>
        <translation>Cartes de hauteurs (%1)</translation>
    </message>
    <message>
        <source>Bridge the Line&apos;s Fords</source>
        <translation>Ponter les gués de la ligne</translation>
    </message>
    <message>
        <source>The selected line has no fords.</source>
        <translation>La ligne sélectionnée n’a pas de gué.</translation>
    </message>
    <message>
        <source>Delete the Whole Road or Stream</source>
        <translation>Supprimer toute la route ou le cours d’eau</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n line(s)</source>
        <translation>
            <numerusform>Supprimer %n ligne</numerusform>
            <numerusform>Supprimer %n lignes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrawingFormat</name>
    <message>
        <source>%1 is missing</source>
        <translation>il manque %1</translation>
    </message>
    <message>
        <source>a label is longer than the limit of %1 characters</source>
        <translation>une étiquette dépasse la limite de %1 caractères</translation>
    </message>
    <message>
        <source>contour %1 lacks its points</source>
        <translation>il manque ses points à la courbe %1</translation>
    </message>
    <message>
        <source>they are longer than the limit of 100,000 km in all</source>
        <translation>leur longueur totale dépasse la limite de 100&#xa0;000 km</translation>
    </message>
    <message>
        <source>its rectangles overlap</source>
        <translation>ses rectangles se chevauchent</translation>
    </message>
</context>
<context>
    <name>DrawingLayers</name>
    <message>
        <source>Tracing image</source>
        <translation>Image modèle</translation>
    </message>
    <message>
        <source>The map&apos;s tracing image is damaged, and can&apos;t be shown.</source>
        <translation>L’image modèle de la carte est endommagée et ne peut pas être affichée.</translation>
    </message>
    <message>
        <source>Place names</source>
        <translation>Toponymes</translation>
    </message>
</context>
<context>
    <name>DrawingPages</name>
    <message>
        <source>Cover</source>
        <translation>Couvert</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profondeur</translation>
    </message>
    <message>
        <source>Line, %1 long</source>
        <translation>Ligne de %1</translation>
    </message>
    <message>
        <source>Change line</source>
        <translation>Modifier la ligne</translation>
    </message>
    <message>
        <source>Press V to drag its points, or Delete to remove it.</source>
        <translation>Appuyez sur V pour déplacer ses points, ou sur Suppr pour la supprimer.</translation>
    </message>
    <message>
        <source>Selected spot height</source>
        <translation>Point coté sélectionné</translation>
    </message>
    <message>
        <source>Selected contour</source>
        <translation>Courbe sélectionnée</translation>
    </message>
    <message>
        <source>Height of a contour</source>
        <translation>Altitude d’une courbe</translation>
    </message>
    <message>
        <source>Place name</source>
        <translation>Toponyme</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Style</translation>
    </message>
    <message>
        <source>Settlement</source>
        <translation>Localité</translation>
    </message>
    <message>
        <source>Landform</source>
        <translation>Relief</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Eau</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Change place name</source>
        <translation>Modifier le toponyme</translation>
    </message>
    <message>
        <source>Tracing image</source>
        <translation>Image modèle</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacité</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verrouillée</translation>
    </message>
    <message>
        <source>Change the tracing image</source>
        <translation>Modifier l’image modèle</translation>
    </message>
    <message numerus="yes">
        <source>Line, %1 long, one of %n in a row</source>
        <translation>
            <numerusform>Ligne de %1, parmi %n à la suite</numerusform>
            <numerusform>Ligne de %1, parmi %n à la suite</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit ▸ Delete the Whole Road or Stream removes them all.</source>
        <translation>Édition ▸ Supprimer toute la route ou le cours d’eau les retire toutes.</translation>
    </message>
</context>
<context>
    <name>EarthworkTools</name>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Parapet above the floor</source>
        <translation>Parapet au-dessus du fond</translation>
    </message>
    <message>
        <source>Raise a berm</source>
        <translation>Élever un merlon</translation>
    </message>
    <message>
        <source>Berm</source>
        <translation>Merlon</translation>
    </message>
    <message>
        <source>Throw up a bank of earth.</source>
        <translation>Élevez une levée de terre.</translation>
    </message>
    <message>
        <source>Dig a tank scrape</source>
        <translation>Creuser un embossement</translation>
    </message>
    <message>
        <source>Facing %1°</source>
        <translation>Face au %1°</translation>
    </message>
    <message>
        <source>Tank scrape</source>
        <translation>Embossement</translation>
    </message>
    <message>
        <source>Press where the tank will stand, and drag towards the enemy. A click faces as the last did.</source>
        <translation>Appuyez à l’emplacement du char et tirez vers l’ennemi. Un clic reprend la dernière orientation.</translation>
    </message>
</context>
<context>
    <name>ElevationSource</name>
    <message>
        <source>%1: it doesn&apos;t say where on the earth it lies</source>
        <translation>%1&#xa0;: le fichier n’indique pas sa position sur la Terre</translation>
    </message>
</context>
<context>
    <name>ExportFeature</name>
    <message>
        <source>Looking over the map…</source>
        <translation>Examen de la carte…</translation>
    </message>
    <message>
        <source>The map can&apos;t be exported.</source>
        <translation>Impossible d’exporter la carte.</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xporter</translation>
    </message>
    <message>
        <source>&amp;PDF…</source>
        <translation>&amp;PDF…</translation>
    </message>
    <message>
        <source>PNG P&amp;icture…</source>
        <translation>&amp;Image PNG…</translation>
    </message>
    <message>
        <source>&amp;SVG Drawing…</source>
        <translation>Dessin &amp;SVG…</translation>
    </message>
    <message>
        <source>Picture of the &amp;Relief…</source>
        <translation>Image du &amp;relief…</translation>
    </message>
    <message>
        <source>&amp;VASSAL Module…</source>
        <translation>Module &amp;VASSAL…</translation>
    </message>
    <message>
        <source>&amp;Heightmap for a Game Engine…</source>
        <translation>Carte de &amp;hauteurs pour moteur de jeu…</translation>
    </message>
    <message>
        <source>&amp;GeoTIFF or GeoJSON…</source>
        <translation>&amp;GeoTIFF ou GeoJSON…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>Export overlay</source>
        <translation>Exporter le calque</translation>
    </message>
    <message>
        <source>GeoTIFF (*.tif)</source>
        <translation>GeoTIFF (*.tif)</translation>
    </message>
    <message>
        <source>Exporting the overlay…</source>
        <translation>Exportation du calque…</translation>
    </message>
    <message>
        <source>The overlay was not exported.</source>
        <translation>Le calque n’a pas été exporté.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Exporté&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Export as GeoTIFF…</source>
        <translation>&amp;Exporter en GeoTIFF…</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>it can&apos;t be written: %1</source>
        <translation>écriture impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>le disque est plein</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ce fichier n’existe pas</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>c’est un dossier, pas un fichier</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>you don&apos;t have permission to read it</source>
        <translation>vous n’avez pas le droit de le lire</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MB</source>
        <translation>le fichier dépasse la limite de %1 Mo</translation>
    </message>
    <message>
        <source>it can&apos;t be read: %1</source>
        <translation>lecture impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>its folder doesn&apos;t exist</source>
        <translation>son dossier n’existe pas</translation>
    </message>
    <message>
        <source>a folder or device has that name</source>
        <translation>un dossier ou un périphérique porte ce nom</translation>
    </message>
</context>
<context>
    <name>Gauges</name>
    <message>
        <source>km</source>
        <translation>km</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>This bar measures 100 mm when the sheet is printed at its true size.</source>
        <translation>Cette barre mesure 100 mm quand la feuille est imprimée en taille réelle.</translation>
    </message>
    <message>
        <source>N</source>
        <extracomment>North, on the arrow</extracomment>
        <translation>N</translation>
    </message>
</context>
<context>
    <name>Gdal</name>
    <message>
        <source>an HGT tile must be whole and keep its original name, such as N43E007.hgt, which gives its position</source>
        <translation>une dalle HGT doit être entière et garder son nom d’origine, comme N43E007.hgt, qui donne sa position</translation>
    </message>
    <message>
        <source>it is not a readable GeoTIFF, HGT, DTED or ASCII grid</source>
        <translation>ce n’est pas une grille GeoTIFF, HGT, DTED ou ASCII lisible</translation>
    </message>
    <message>
        <source>it is not readable as GeoJSON, a GeoPackage or a shapefile</source>
        <translation>il n’est lisible ni comme GeoJSON, ni comme GeoPackage, ni comme shapefile</translation>
    </message>
    <message>
        <source>its coordinate system can&apos;t be read</source>
        <translation>son système de coordonnées est illisible</translation>
    </message>
    <message>
        <source>“%1” is not a known EPSG code; latitude and longitude is EPSG:4326</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un code EPSG connu&#xa0;; latitude et longitude, c’est EPSG:4326</translation>
    </message>
</context>
<context>
    <name>GeoTiff</name>
    <message>
        <source>the GeoTIFF can&apos;t be made</source>
        <translation>impossible de créer le GeoTIFF</translation>
    </message>
    <message>
        <source>it is not a GeoTIFF of one band</source>
        <translation>ce n’est pas un GeoTIFF à une bande</translation>
    </message>
    <message>
        <source>its size, tiling or sample type is not the map&apos;s</source>
        <translation>sa taille, son tuilage ou son type de données n’est pas celui de la carte</translation>
    </message>
    <message>
        <source>part of it can&apos;t be read</source>
        <translation>une partie est illisible</translation>
    </message>
</context>
<context>
    <name>Geography</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>its coordinates don&apos;t fit its coordinate system</source>
        <translation>ses coordonnées ne correspondent pas à son système de coordonnées</translation>
    </message>
    <message>
        <source>it has no coordinate system, so state its EPSG code; latitude and longitude is 4326</source>
        <translation>il n’a pas de système de coordonnées&#xa0;: indiquez son code EPSG, 4326 pour latitude et longitude</translation>
    </message>
    <message>
        <source>its coordinate system can&apos;t be related to the earth</source>
        <translation>son système de coordonnées ne peut pas être rattaché à la Terre</translation>
    </message>
</context>
<context>
    <name>GridPage</name>
    <message>
        <source>Preset</source>
        <translation>Préréglage</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Hex width</source>
        <translation>Largeur d’hex</translation>
    </message>
    <message>
        <source>Across the flats.</source>
        <translation>De côté à côté.</translation>
    </message>
    <message>
        <source>Level height</source>
        <translation>Haut. de niveau</translation>
    </message>
    <message>
        <source>Level 0 from</source>
        <translation>Niveau 0 dès</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Orientation</translation>
    </message>
    <message>
        <source>Flat top</source>
        <translation>Côté en haut</translation>
    </message>
    <message>
        <source>Pointed top</source>
        <translation>Pointe en haut</translation>
    </message>
    <message>
        <source>Turned</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Origin, east</source>
        <translation>Origine, est</translation>
    </message>
    <message>
        <source>Origin, south</source>
        <translation>Origine, sud</translation>
    </message>
    <message>
        <source>To the edge</source>
        <translation>Jusqu’au bord</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>Numbering</source>
        <translation>Numérotation</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Style</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Origin&apos;s column</source>
        <translation>Col. d’origine</translation>
    </message>
    <message>
        <source>In lettered names, A is column 0.</source>
        <translation>Dans les noms à lettres, A est la colonne 0.</translation>
    </message>
    <message>
        <source>Origin&apos;s row</source>
        <translation>Rang. d’origine</translation>
    </message>
    <message>
        <source>Rows count</source>
        <translation>Sens des rangées</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Vers le bas</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Vers le haut</translation>
    </message>
    <message>
        <source>Next column</source>
        <translation>Col. suivante</translation>
    </message>
    <message>
        <source>Half a hex lower</source>
        <translation>½ hex plus bas</translation>
    </message>
    <message>
        <source>Half a hex higher</source>
        <translation>½ hex plus haut</translation>
    </message>
    <message>
        <source>Cover the whole map</source>
        <translation>Couvrir toute la carte</translation>
    </message>
    <message>
        <source>Numbers the hexes afresh, so that every one on the map has a name.</source>
        <translation>Renumérote les hex, pour que chacun de ceux de la carte ait un nom.</translation>
    </message>
    <message>
        <source>No hex with a name lies on the map.</source>
        <translation>Aucun hex nommé ne se trouve sur la carte.</translation>
    </message>
    <message>
        <source>%L1 hexes, from %2 to %3.</source>
        <translation>%L1 hex, de %2 à %3.</translation>
    </message>
    <message>
        <source>A board stops at %L1 hexes across.</source>
        <translation>Un plateau s’arrête à %L1 hex de large.</translation>
    </message>
</context>
<context>
    <name>GroundBake</name>
    <message>
        <source>the voids can&apos;t be filled</source>
        <translation>impossible de combler les lacunes</translation>
    </message>
    <message>
        <source>%1: the map reaches outside the elevation data, which runs from %2.</source>
        <translation>%1&#xa0;: la carte déborde des données d’altitude, qui s’étendent de %2.</translation>
    </message>
    <message>
        <source>Are latitude and longitude swapped? %1 would fit.</source>
        <translation>Latitude et longitude sont-elles inversées&#xa0;? %1 conviendrait.</translation>
    </message>
    <message>
        <source>About this centre there is room for %1 × %2 m.</source>
        <translation>Autour de ce centre, il y a la place pour %1 × %2 m.</translation>
    </message>
    <message>
        <source>there are no heights at that place, only voids or sea</source>
        <translation>il n’y a pas d’altitudes à cet endroit, seulement des lacunes ou la mer</translation>
    </message>
    <message>
        <source>check the unit of its heights</source>
        <translation>vérifiez l’unité de ses altitudes</translation>
    </message>
</context>
<context>
    <name>Gunnery</name>
    <message>
        <source>Its gun can&apos;t clear the crest</source>
        <translation>Son canon ne passe pas la crête</translation>
    </message>
    <message>
        <source>Its gun can&apos;t depress enough: it needs %L1°, and has %L2°</source>
        <translation>Son canon ne s’abaisse pas assez&#xa0;: il faut %L1°, il a %L2°</translation>
    </message>
    <message>
        <source>Its gun can&apos;t elevate enough: it needs %L1°, and has %L2°</source>
        <translation>Son canon ne s’élève pas assez&#xa0;: il faut %L1°, il a %L2°</translation>
    </message>
    <message>
        <source>It can fire back</source>
        <translation>Il peut riposter</translation>
    </message>
</context>
<context>
    <name>HeightRaster</name>
    <message>
        <source>it is a colour picture, not a grid of heights</source>
        <translation>c’est une image en couleurs, pas une grille d’altitudes</translation>
    </message>
    <message>
        <source>it is damaged or cut short</source>
        <translation>il est endommagé ou tronqué</translation>
    </message>
</context>
<context>
    <name>Heightmap</name>
    <message>
        <source>that engine takes at most %1 samples a side, and the map has %2 × %3; crop the map, or export it for any engine</source>
        <translation>ce moteur accepte au plus %1 points de côté, et la carte en a %2 × %3&#xa0;; rognez la carte, ou exportez-la pour un moteur quelconque</translation>
    </message>
</context>
<context>
    <name>HeightmapFile</name>
    <message>
        <source>its %L1 bytes are not a square of 16-bit samples; save it as a PNG, which states its size</source>
        <translation>ses %L1 octets ne forment pas un carré de valeurs 16 bits&#xa0;; enregistrez-le en PNG, qui indique sa taille</translation>
    </message>
    <message>
        <source>it is not a readable PNG, TIFF or RAW file</source>
        <translation>ce n’est pas un fichier PNG, TIFF ou RAW lisible</translation>
    </message>
    <message>
        <source>it holds heights rather than 16-bit shades; bake it with New from Real Ground</source>
        <translation>il contient des altitudes et non des nuances 16 bits&#xa0;; utilisez «&#xa0;Nouveau d’après un terrain réel&#xa0;»</translation>
    </message>
    <message>
        <source>it has a palette; save it as 16-bit greyscale</source>
        <translation>l’image a une palette&#xa0;; enregistrez-la en niveaux de gris 16 bits</translation>
    </message>
    <message>
        <source>it is a colour picture; a heightmap is in shades of grey</source>
        <translation>c’est une image en couleurs&#xa0;; une carte de hauteurs est en niveaux de gris</translation>
    </message>
</context>
<context>
    <name>HelpFeature</name>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel (en anglais)</translation>
    </message>
</context>
<context>
    <name>HexChecks</name>
    <message>
        <source>hex rules know nothing of hull-down</source>
        <translation>les règles à hexagones ignorent le défilement de caisse</translation>
    </message>
    <message>
        <source>There is no ruling: %1.</source>
        <translation>Pas de verdict&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>HexFeature</name>
    <message>
        <source>Hexes</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Hex line</source>
        <translation>Ligne d’hex</translation>
    </message>
    <message>
        <source>Show hex board</source>
        <translation>Afficher le plateau</translation>
    </message>
    <message>
        <source>Hex rule set</source>
        <translation>Règles à hexagones</translation>
    </message>
    <message>
        <source>No hexes</source>
        <translation>Sans hex</translation>
    </message>
    <message>
        <source>Hide hex board</source>
        <translation>Masquer le plateau</translation>
    </message>
    <message>
        <source>&amp;New Board</source>
        <translation>&amp;Nouveau plateau</translation>
    </message>
    <message>
        <source>Board &amp;Settings</source>
        <translation>&amp;Réglages du plateau</translation>
    </message>
    <message>
        <source>Remove All O&amp;verrides</source>
        <translation>Retirer toutes les reto&amp;uches</translation>
    </message>
    <message>
        <source>Remove hex overrides</source>
        <translation>Retirer les retouches d’hex</translation>
    </message>
    <message>
        <source>&amp;Remove the Board</source>
        <translation>&amp;Supprimer le plateau</translation>
    </message>
    <message>
        <source>Remove hex board</source>
        <translation>Supprimer le plateau</translation>
    </message>
    <message>
        <source>S&amp;how</source>
        <translation>&amp;Afficher</translation>
    </message>
    <message>
        <source>Hex &amp;Numbers</source>
        <translation>&amp;Numéros d’hex</translation>
    </message>
    <message>
        <source>Centre &amp;Dots</source>
        <translation>&amp;Points centraux</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>Ni&amp;veaux</translation>
    </message>
    <message>
        <source>Walls, Hedges and &amp;Slopes</source>
        <translation>&amp;Murs, haies et pentes</translation>
    </message>
    <message>
        <source>&amp;Override Marks</source>
        <translation>Marques de &amp;retouche</translation>
    </message>
    <message>
        <source>Draw as a &amp;Game Board</source>
        <translation>Dessiner en plateau de &amp;jeu</translation>
    </message>
    <message>
        <source>Draw as a game board</source>
        <translation>Dessiner en plateau de jeu</translation>
    </message>
    <message>
        <source>Sna&amp;p Drawing To</source>
        <translation>Ai&amp;manter le dessin sur</translation>
    </message>
    <message>
        <source>Hex &amp;Centres</source>
        <translation>Les &amp;centres d’hex</translation>
    </message>
    <message>
        <source>The Middles of Hex&amp;sides</source>
        <translation>Les &amp;milieux des côtés</translation>
    </message>
    <message>
        <source>Hex C&amp;orners</source>
        <translation>Les &amp;sommets d’hex</translation>
    </message>
    <message>
        <source>These hexes are %1 across, and that game&apos;s are %2.</source>
        <translation>Ces hex mesurent %1, et ceux de ce jeu %2.</translation>
    </message>
    <message>
        <source>Lay Its Board</source>
        <translation>Poser son plateau</translation>
    </message>
    <message>
        <source>&amp;Hexes</source>
        <translation>&amp;Hexagones</translation>
    </message>
    <message>
        <source>Lay Its Board, Without the Overrides</source>
        <translation>Poser son plateau, sans les retouches</translation>
    </message>
</context>
<context>
    <name>HexFiles</name>
    <message>
        <source>&amp;Open a Board as a Map…</source>
        <translation>&amp;Ouvrir un plateau comme carte…</translation>
    </message>
    <message>
        <source>&amp;Import a Board onto This Map…</source>
        <translation>&amp;Importer un plateau sur cette carte…</translation>
    </message>
    <message>
        <source>&amp;Export the Board as JSON…</source>
        <translation>&amp;Exporter le plateau en JSON…</translation>
    </message>
    <message>
        <source>Export the Sight &amp;Table as CSV…</source>
        <translation>Exporter la &amp;table de visibilité en CSV…</translation>
    </message>
    <message>
        <source>Hex boards (*.json)</source>
        <translation>Plateaux (*.json)</translation>
    </message>
    <message>
        <source>Open a board as a map</source>
        <translation>Ouvrir un plateau comme carte</translation>
    </message>
    <message>
        <source>Opening the board…</source>
        <translation>Ouverture du plateau…</translation>
    </message>
    <message>
        <source>The board can&apos;t be opened.</source>
        <translation>Impossible d’ouvrir le plateau.</translation>
    </message>
    <message>
        <source>Import a board</source>
        <translation>Importer un plateau</translation>
    </message>
    <message>
        <source>Import hex board</source>
        <translation>Importer un plateau</translation>
    </message>
    <message>
        <source>Export the board</source>
        <translation>Exporter le plateau</translation>
    </message>
    <message>
        <source>Writing the board…</source>
        <translation>Écriture du plateau…</translation>
    </message>
    <message>
        <source>The board can&apos;t be exported.</source>
        <translation>Impossible d’exporter le plateau.</translation>
    </message>
    <message>
        <source>Exported the board.</source>
        <translation>Plateau exporté.</translation>
    </message>
    <message>
        <source>Export the sight table</source>
        <translation>Exporter la table de visibilité</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tableaux (*.csv)</translation>
    </message>
    <message>
        <source>Judging every pair of hexes…</source>
        <translation>Examen de chaque paire d’hex…</translation>
    </message>
    <message>
        <source>The table can&apos;t be exported.</source>
        <translation>Impossible d’exporter la table.</translation>
    </message>
    <message>
        <source>Exported the table. Pairs of hexes: %L1</source>
        <translation>Table exportée. Paires d’hex&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Teaching Boar&amp;ds</source>
        <translation>Plateaux &amp;didactiques</translation>
    </message>
</context>
<context>
    <name>HexMap</name>
    <message>
        <source>there is no hex %1: the board has no hexes on the map</source>
        <translation>l’hex %1 n’existe pas&#xa0;: le plateau n’a aucun hex sur la carte</translation>
    </message>
    <message>
        <source>hex %1 is not on the board, which runs from %2 to %3</source>
        <translation>l’hex %1 n’est pas sur le plateau, qui va de %2 à %3</translation>
    </message>
    <message>
        <source>hex %1 has no floor %2, only floor 0</source>
        <translation>l’hex %1 n’a pas d’étage %2, seulement l’étage 0</translation>
    </message>
    <message>
        <source>hex %1 has no floor %2, only floors %3 to %4</source>
        <translation>l’hex %1 n’a pas d’étage %2, seulement les étages %3 à %4</translation>
    </message>
</context>
<context>
    <name>HexNumbering</name>
    <message>
        <source>“%1” is not a hex name such as P3, A5.26 or 0101</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nom d’hex comme P3, A5.26 ou 0101</translation>
    </message>
    <message>
        <source>“%1” is not a hex name such as %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nom d’hex comme %2</translation>
    </message>
    <message>
        <source>hex %1 is on another sheet than the board&apos;s “%2”</source>
        <translation>l’hex %1 est sur une autre feuille que celle du plateau, «&#xa0;%2&#xa0;»</translation>
    </message>
</context>
<context>
    <name>HexReading</name>
    <message>
        <source>cell %1,%2 is off the hex board</source>
        <translation>la cellule %1,%2 est hors du plateau</translation>
    </message>
</context>
<context>
    <name>HexRules</name>
    <message>
        <source>there is no rule set “%1”; there is %2</source>
        <translation>les règles «&#xa0;%1&#xa0;» n’existent pas&#xa0;; valeurs possibles&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>HexTable</name>
    <message>
        <source>the table&apos;s %L1 rows need at least %L2 MB, and the disk has %L3 MB free</source>
        <translation>les %L1 lignes de la table demandent au moins %L2 Mo, et il reste %L3 Mo sur le disque</translation>
    </message>
</context>
<context>
    <name>HexTools</name>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Remove hex overrides</source>
        <translation>Retirer les retouches d’hex</translation>
    </message>
    <message>
        <source>Paint hexes</source>
        <translation>Peindre des hex</translation>
    </message>
    <message>
        <source>Paint hexsides</source>
        <translation>Peindre des côtés d’hex</translation>
    </message>
    <message>
        <source>Choose what to paint in the Hexes panel. Ctrl+click fills like hexes, and Shift takes overrides off.</source>
        <translation>Choisissez quoi peindre dans le panneau Hex. Ctrl+clic remplit les hex semblables, et Maj retire les retouches.</translation>
    </message>
    <message>
        <source>Show hex board</source>
        <translation>Afficher le plateau</translation>
    </message>
    <message>
        <source>Hex sight line</source>
        <translation>Ligne de vue d’hex</translation>
    </message>
    <message>
        <source>Drag from the viewer&apos;s hex to the target&apos;s, or drag either end. Click an end to change its floor.</source>
        <translation>Tirez de l’hex de l’observateur à celui de la cible, ou déplacez une extrémité. Cliquez dessus pour changer d’étage.</translation>
    </message>
    <message>
        <source>Move hex sight line</source>
        <translation>Déplacer la ligne de vue d’hex</translation>
    </message>
    <message>
        <source>Draw hex sight line</source>
        <translation>Tracer une ligne de vue d’hex</translation>
    </message>
</context>
<context>
    <name>HexWords</name>
    <message>
        <source>Open</source>
        <translation>Dégagé</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Eau</translation>
    </message>
    <message>
        <source>Woods</source>
        <translation>Bois</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Bâtiment</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Décombres</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Blé</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Broussailles</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Marais</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Pont</translation>
    </message>
    <message>
        <source>Crag</source>
        <translation>Rochers</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Verger</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Depression</source>
        <translation>Dépression</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Haie</translation>
    </message>
    <message>
        <source>%1-storey building</source>
        <translation>Bâtiment à %1 niveaux</translation>
    </message>
    <message>
        <source>Floor %1</source>
        <translation>Étage %1</translation>
    </message>
    <message>
        <source>Under the bridge</source>
        <translation>Sous le pont</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Tablier</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Fond</translation>
    </message>
    <message>
        <source>Rim</source>
        <translation>Bord</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Ground in %1</source>
        <translation>Sol en %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>A terrain and a hex, such as &quot;Orchard in G8&quot;.</extracomment>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Blocked within the hex</source>
        <translation>Bloquée dans l’hex même</translation>
    </message>
    <message>
        <source>Hidden in a depression at range %1</source>
        <translation>Masqué dans une dépression, portée %1</translation>
    </message>
    <message>
        <source>Blocked by a slope at range %1</source>
        <translation>Bloquée par une pente, portée %1</translation>
    </message>
    <message>
        <source>Blocked by an obstacle at range %1</source>
        <translation>Bloquée par un obstacle, portée %1</translation>
    </message>
    <message>
        <source>Blocked by a wall or hedge at range %1</source>
        <translation>Bloquée par un mur ou une haie, portée %1</translation>
    </message>
    <message>
        <source>Blind hex at range %1</source>
        <translation>Hex aveugle, portée %1</translation>
    </message>
    <message>
        <source>Blocked by hindrances of +%1 at range %2</source>
        <translation>Bloquée par des gênes de +%1, portée %2</translation>
    </message>
    <message>
        <source>Clear at range %1, hindered +%2</source>
        <translation>Dégagée, portée %1, gêne +%2</translation>
    </message>
    <message>
        <source>Clear at range %1</source>
        <translation>Dégagée, portée %1</translation>
    </message>
    <message>
        <source>One more hex blocks as well.</source>
        <translation>Un autre hex bloque aussi.</translation>
    </message>
    <message numerus="yes">
        <source>%n more hexes block as well.</source>
        <translation>
            <numerusform>%n autre hex bloque aussi.</numerusform>
            <numerusform>%n autres hex bloquent aussi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing between the ends blocks or hinders.</source>
        <translation>Rien ne bloque ni ne gêne entre les extrémités.</translation>
    </message>
    <message>
        <source>No hex lies between the ends.</source>
        <translation>Aucun hex ne sépare les extrémités.</translation>
    </message>
</context>
<context>
    <name>InspectorPanel</name>
    <message>
        <source>Various</source>
        <translation>Divers</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>it is missing</source>
        <translation>cette valeur manque</translation>
    </message>
    <message>
        <source>it must be %1</source>
        <translation>il faut %1</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un nombre entier</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>du texte</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>une liste</translation>
    </message>
    <message>
        <source>a list of %1</source>
        <translation>une liste de %1 éléments</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objet</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>l’une des valeurs %1</translation>
    </message>
    <message>
        <source>a colour such as #a9c184</source>
        <translation>une couleur comme #a9c184</translation>
    </message>
    <message>
        <source>it is not JSON: %1, on line %2</source>
        <translation>ce n’est pas du JSON&#xa0;: %1, à la ligne %2</translation>
    </message>
</context>
<context>
    <name>Judge</name>
    <message>
        <source>%L1 passing, %L2 failing</source>
        <translation>Réussis&#xa0;: %L1, en échec&#xa0;: %L2</translation>
    </message>
    <message>
        <source>Passes.</source>
        <translation>Réussi.</translation>
    </message>
    <message>
        <source>Fails.</source>
        <translation>En échec.</translation>
    </message>
    <message>
        <source>Passes by %1.</source>
        <translation>Réussi avec %1 de marge.</translation>
    </message>
    <message>
        <source>Fails by %1.</source>
        <translation>En échec de %1.</translation>
    </message>
    <message>
        <source>Marginal: half a metre of error would flip it.</source>
        <translation>Limite&#xa0;: un demi-mètre d’erreur inverserait le résultat.</translation>
    </message>
    <message>
        <source>%L1% of the target is seen.</source>
        <translation>%L1&#xa0;% de la cible est visible.</translation>
    </message>
</context>
<context>
    <name>Key</name>
    <message>
        <source>%1, %2 m</source>
        <extracomment>A type of cover or structure, and its height</extracomment>
        <translation>%1, %2 m</translation>
    </message>
    <message>
        <source>Wall hexside</source>
        <translation>Côté d’hex à mur</translation>
    </message>
    <message>
        <source>Hedge hexside</source>
        <translation>Côté d’hex à haie</translation>
    </message>
    <message>
        <source>Slope hexside</source>
        <translation>Côté d’hex en pente</translation>
    </message>
    <message>
        <source>Extreme slope hexside</source>
        <translation>Côté d’hex en pente raide</translation>
    </message>
    <message>
        <source>Contour</source>
        <translation>Courbe de niveau</translation>
    </message>
    <message>
        <source>Every fifth contour</source>
        <translation>Courbe maîtresse (une sur cinq)</translation>
    </message>
    <message>
        <source>%L1 to %L2 m</source>
        <translation>%L1 à %L2 m</translation>
    </message>
    <message>
        <source>Hex: %1</source>
        <translation>Hex&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Knobs</name>
    <message>
        <source>Each pass</source>
        <translation>Par passe</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>Adoucissement</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Only over</source>
        <translation>Seulement sur</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densité</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>Courbe</translation>
    </message>
    <message>
        <source>With its hills and hollows</source>
        <translation>Avec son relief</translation>
    </message>
    <message>
        <source>Clear what is under it</source>
        <translation>Dégager le dessous</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English, but your language&apos;s name in the Language menu. If a model made the translation, say so after it.</extracomment>
        <translatorcomment>This whole file is model-translated. No native speaker has checked it.</translatorcomment>
        <translation>Français (traduit par un modèle de langage)</translation>
    </message>
</context>
<context>
    <name>LanguageFeature</name>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>The language changes when Defilade next starts.</source>
        <translation>La langue changera au prochain démarrage de Defilade.</translation>
    </message>
    <message>
        <source>&amp;Restart Now</source>
        <translation>&amp;Redémarrer maintenant</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Plus tard</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>Lan&amp;gue (Language)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Comme le &amp;système</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Viewer inside cover</source>
        <translation>Observateur sous couvert</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>ASL slopes</source>
        <translation>ASL&#xa0;: pentes</translation>
    </message>
    <message>
        <source>Up-slope, P3 looks over the grain and the hedge.</source>
        <translation>En haut de pente, P3 voit par-dessus le blé et la haie.</translation>
    </message>
    <message>
        <source>From the foot of the slope, every grain hex hinders.</source>
        <translation>Du pied de la pente, chaque hex de blé gêne.</translation>
    </message>
    <message>
        <source>The sixth hindrance ends the line.</source>
        <translation>La sixième gêne arrête la ligne.</translation>
    </message>
    <message>
        <source>A slope between the ends does nothing.</source>
        <translation>Une pente entre les extrémités est sans effet.</translation>
    </message>
    <message>
        <source>With no slope to help, the hedge blocks.</source>
        <translation>Sans l’aide d’une pente, la haie bloque.</translation>
    </message>
    <message>
        <source>ASL blind hexes</source>
        <translation>ASL&#xa0;: hex aveugles</translation>
    </message>
    <message>
        <source>The orchard in G8 casts one blind hex.</source>
        <translation>Le verger en G8 crée un hex aveugle.</translation>
    </message>
    <message>
        <source>The second hex behind it is seen.</source>
        <translation>Le deuxième hex derrière lui est visible.</translation>
    </message>
    <message>
        <source>Woods on a hill blind the hex behind them.</source>
        <translation>Un bois sur une colline rend aveugle l’hex derrière lui.</translation>
    </message>
    <message>
        <source>Range and a lower target each add a blind hex.</source>
        <translation>La portée et une cible plus basse ajoutent chacune un hex aveugle.</translation>
    </message>
    <message>
        <source>Leave by a side with no slope, and the plateau hides all below.</source>
        <translation>Par un côté sans pente, le plateau masque tout ce qui est plus bas.</translation>
    </message>
    <message>
        <source>The halfway rule</source>
        <translation>La règle de mi-distance</translation>
    </message>
    <message>
        <source>A hex as high as the viewer doesn&apos;t block at halfway.</source>
        <translation>Un hex aussi haut que l’observateur ne bloque pas à mi-distance.</translation>
    </message>
    <message>
        <source>One hex past halfway, it does.</source>
        <translation>Un hex plus loin, il bloque.</translation>
    </message>
    <message>
        <source>A level lower, the limit moves one hex on.</source>
        <translation>Un niveau plus bas, la limite recule d’un hex.</translation>
    </message>
    <message>
        <source>Past that limit, the lower hex blocks too.</source>
        <translation>Au-delà de cette limite, l’hex plus bas bloque aussi.</translation>
    </message>
    <message>
        <source>The plain halfway rule makes no such allowance.</source>
        <translation>La règle de mi-distance simple n’accorde pas cette tolérance.</translation>
    </message>
    <message>
        <source>A straight line is stricter still.</source>
        <translation>Une droite est plus stricte encore.</translation>
    </message>
    <message>
        <source>CWB slope hexsides</source>
        <translation>CWB&#xa0;: côtés d’hex en pente</translation>
    </message>
    <message>
        <source>The hex at the top of a slope is always seen.</source>
        <translation>L’hex au sommet d’une pente est toujours visible.</translation>
    </message>
    <message>
        <source>From its foot, nothing higher is seen beyond that.</source>
        <translation>De son pied, on ne voit rien de plus haut au-delà.</translation>
    </message>
    <message>
        <source>Under the strict rule, more height doesn&apos;t help.</source>
        <translation>Avec la règle stricte, être plus haut n’y change rien.</translation>
    </message>
    <message>
        <source>Under the relaxed rule, a hex above the slope&apos;s top is seen.</source>
        <translation>Avec la règle assouplie, un hex qui domine le sommet de la pente est visible.</translation>
    </message>
    <message>
        <source>One hex back from the foot, the slope is ignored.</source>
        <translation>À un hex en retrait du pied, la pente est ignorée.</translation>
    </message>
    <message>
        <source>Next example</source>
        <translation>Exemple suivant</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
</context>
<context>
    <name>Limits</name>
    <message>
        <source>a map of %L1 × %L2 m is outside the limits: each side must be from 20 to 81,920 m (2 to 8,192 cells)</source>
        <translation>une carte de %L1 × %L2 m est hors limites&#xa0;: chaque côté doit mesurer de 20 à 81&#xa0;920 m (2 à 8&#xa0;192 cellules)</translation>
    </message>
    <message>
        <source>ground at %L1 m is outside the limits of -500 to 9,000 m</source>
        <translation>une altitude de %L1 m est hors des limites de -500 à 9&#xa0;000 m</translation>
    </message>
    <message>
        <source>a height of %L1 m is outside the limits of 0 to 1,000 m</source>
        <translation>une hauteur de %L1 m est hors des limites de 0 à 1&#xa0;000 m</translation>
    </message>
    <message>
        <source>cell %1,%2 is off the map, which runs from 0,0 to %3,%4</source>
        <translation>la cellule %1,%2 est hors de la carte, qui va de 0,0 à %3,%4</translation>
    </message>
    <message>
        <source>%L1 is outside the limits of %L2 to %L3</source>
        <translation>%L1 est hors des limites de %L2 à %L3</translation>
    </message>
</context>
<context>
    <name>LineHandles</name>
    <message>
        <source>Reshape line</source>
        <translation>Remodeler la ligne</translation>
    </message>
</context>
<context>
    <name>LineTools</name>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profondeur</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Draw a road.</source>
        <translation>Tracez une route.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Piste</translation>
    </message>
    <message>
        <source>Draw a track.</source>
        <translation>Tracez une piste.</translation>
    </message>
    <message>
        <source>Wadi</source>
        <translation>Oued</translation>
    </message>
    <message>
        <source>Draw a wadi.</source>
        <translation>Tracez un oued.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Draw a wall.</source>
        <translation>Tracez un mur.</translation>
    </message>
    <message>
        <source>Build a bridge</source>
        <translation>Construire un pont</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n ford(s).</source>
        <translation>
            <numerusform>Cela crée %n gué.</numerusform>
            <numerusform>Cela crée %n gués.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Build %n Bridge(s)</source>
        <translation>
            <numerusform>Construire un pont</numerusform>
            <numerusform>Construire %n ponts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LooseBoard</name>
    <message>
        <source>this map has no room for hex %1; open the board as a map of its own</source>
        <translation>cette carte n’a pas de place pour l’hex %1&#xa0;; ouvrez le plateau comme une carte à part</translation>
    </message>
</context>
<context>
    <name>MapDialogs</name>
    <message>
        <source>North-west</source>
        <translation>Nord-ouest</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>North-east</source>
        <translation>Nord-est</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Ouest</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Est</translation>
    </message>
    <message>
        <source>South-west</source>
        <translation>Sud-ouest</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sud</translation>
    </message>
    <message>
        <source>South-east</source>
        <translation>Sud-est</translation>
    </message>
    <message>
        <source>Resize map</source>
        <translation>Redimensionner la carte</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Taille</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Ancrage</translation>
    </message>
    <message>
        <source>Nothing is stretched. New ground is open, and carries on from the old edge.</source>
        <translation>Rien n’est étiré. Le nouveau terrain est nu et prolonge l’ancien bord.</translation>
    </message>
    <message>
        <source>Replace cover</source>
        <translation>Remplacer un couvert</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>&amp;With</source>
        <translation>&amp;Par</translation>
    </message>
    <message>
        <source>On the whole map. Mark an area first to limit it.</source>
        <translation>Sur toute la carte. Marquez d’abord une zone pour limiter l’effet.</translation>
    </message>
    <message>
        <source>In the marked area.</source>
        <translation>Dans la zone marquée.</translation>
    </message>
    <message>
        <source>Import heightmap</source>
        <translation>Importer une carte de hauteurs</translation>
    </message>
    <message>
        <source>The heightmap can&apos;t be imported.</source>
        <translation>Impossible d’importer la carte de hauteurs.</translation>
    </message>
    <message>
        <source>%L1 × %L2 pixels</source>
        <translation>%L1 × %L2 pixels</translation>
    </message>
    <message>
        <source>Black is</source>
        <translation>Le noir vaut</translation>
    </message>
    <message>
        <source>White is</source>
        <translation>Le blanc vaut</translation>
    </message>
    <message>
        <source>It &amp;covers</source>
        <translation>&amp;Emprise</translation>
    </message>
    <message>
        <source>A pixel is %1 by %2.</source>
        <translation>Un pixel mesure %1 sur %2.</translation>
    </message>
    <message>
        <source>The map takes this size, from its north-west corner.</source>
        <translation>La carte prend cette taille, depuis son coin nord-ouest.</translation>
    </message>
    <message>
        <source>It has only 256 shades, which may show as terraces.</source>
        <translation>Elle n’a que 256 nuances, ce qui peut créer des terrasses.</translation>
    </message>
    <message>
        <source>White must be higher than black.</source>
        <translation>Le blanc doit être plus haut que le noir.</translation>
    </message>
</context>
<context>
    <name>MapEdits</name>
    <message>
        <source>together they have more than the limit of %1 types</source>
        <translation>ensemble, ils dépassent la limite de %1 types</translation>
    </message>
    <message numerus="yes">
        <source>%n structure(s) or marker(s) fell outside the map. Undo brings them back.</source>
        <translation>
            <numerusform>%n construction ou marqueur est sorti de la carte. Annuler le ramène.</numerusform>
            <numerusform>%n constructions ou marqueurs sont sortis de la carte. Annuler les ramène.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace %1 with %2</source>
        <translation>Remplacer «&#xa0;%1&#xa0;» par «&#xa0;%2&#xa0;»</translation>
    </message>
</context>
<context>
    <name>MapFile</name>
    <message>
        <source>row %1 holds an impossible value</source>
        <translation>la ligne %1 contient une valeur impossible</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>il manque %1</translation>
    </message>
    <message>
        <source>its structures and shapes take more than the limit of %1 MB</source>
        <translation>ses constructions et ses formes dépassent la limite de %1 Mo</translation>
    </message>
    <message>
        <source>the map is damaged</source>
        <translation>la carte est endommagée</translation>
    </message>
    <message>
        <source>it is not a Defilade map</source>
        <translation>ce n’est pas une carte Defilade</translation>
    </message>
    <message>
        <source>it was saved by a newer Defilade, in format %1; this one reads up to format %2. Update Defilade to open it</source>
        <translation>elle a été enregistrée par un Defilade plus récent, au format %1&#xa0;; celui-ci lit jusqu’au format %2. Mettez Defilade à jour pour l’ouvrir</translation>
    </message>
    <message>
        <source>its previous version can&apos;t be kept</source>
        <translation>impossible de conserver sa version précédente</translation>
    </message>
    <message>
        <source>it is another kind of file, and would be lost; name the map .defilade</source>
        <translation>c’est un autre type de fichier, qui serait perdu&#xa0;; donnez à la carte un nom en .defilade</translation>
    </message>
</context>
<context>
    <name>MapJson</name>
    <message>
        <source>they overlap, or are out of order</source>
        <translation>elles se chevauchent ou sont dans le désordre</translation>
    </message>
    <message>
        <source>there are none</source>
        <translation>il n’y en a pas</translation>
    </message>
    <message>
        <source>structure %1 overlaps another</source>
        <translation>la construction %1 en chevauche une autre</translation>
    </message>
    <message>
        <source>the banks of structure %1 are not among its cells</source>
        <translation>les rives de la construction %1 ne font pas partie de ses cellules</translation>
    </message>
    <message>
        <source>its shapes are longer than the limit of 100,000 km in all</source>
        <translation>la longueur totale de ses formes dépasse la limite de 100&#xa0;000 km</translation>
    </message>
    <message>
        <source>shape %1 lacks its points, its cover or its wall</source>
        <translation>il manque à la forme %1 ses points, son couvert ou son mur</translation>
    </message>
    <message>
        <source>sight line %1 follows a unit that isn&apos;t there</source>
        <translation>la ligne de vue %1 suit une unité qui n’existe pas</translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Rename map</source>
        <translation>Renommer la carte</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>Courbes de niveau</translation>
    </message>
    <message>
        <source>Counts the earth&apos;s bulge in every sight line: 1.7 m at the middle of a 10 km line.</source>
        <translation>Compte le bombement de la Terre dans chaque ligne de vue&#xa0;: 1,7 m au milieu d’une ligne de 10 km.</translation>
    </message>
    <message>
        <source>Contour interval</source>
        <translation>Équidistance</translation>
    </message>
    <message>
        <source>Earth&apos;s curvature</source>
        <translation>Courbure terrestre</translation>
    </message>
    <message>
        <source>Map, %L1 × %L2 km</source>
        <translation>Carte, %L1 × %L2 km</translation>
    </message>
</context>
<context>
    <name>MarkerTools</name>
    <message>
        <source>Change range</source>
        <translation>Modifier la portée</translation>
    </message>
    <message>
        <source>Sight line</source>
        <translation>Ligne de vue</translation>
    </message>
    <message>
        <source>Drag from the viewer to the target, or drag either end. P pins the line, so that the next one is added.</source>
        <translation>Tirez de l’observateur à la cible, ou déplacez une extrémité. P épingle la ligne, pour que la suivante s’y ajoute.</translation>
    </message>
    <message>
        <source>Move sight line</source>
        <translation>Déplacer la ligne de vue</translation>
    </message>
    <message>
        <source>Draw sight line</source>
        <translation>Tracer une ligne de vue</translation>
    </message>
    <message>
        <source>Place unit</source>
        <translation>Placer une unité</translation>
    </message>
    <message>
        <source>Click to place a tank or other unit. Drag it, or its range ring, and the arcs follow.</source>
        <translation>Cliquez pour placer un char ou une autre unité. Déplacez-la, ou son cercle de portée, et les secteurs suivent.</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Attaquant</translation>
    </message>
    <message>
        <source>Place a tank first, then click where its attacker stands. It aims at the selected tank, or else the nearest.</source>
        <translation>Placez un char, puis cliquez à l’emplacement de son attaquant. Il vise le char sélectionné, sinon le plus proche.</translation>
    </message>
    <message>
        <source>Aim attacker</source>
        <translation>Pointer l’attaquant</translation>
    </message>
    <message>
        <source>Move unit</source>
        <translation>Déplacer l’unité</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Édition</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Carte</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Overlay</source>
        <translation>Ca&amp;lque</translation>
    </message>
    <message>
        <source>T&amp;actics</source>
        <translation>&amp;Tactique</translation>
    </message>
    <message>
        <source>He&amp;xes</source>
        <translation>He&amp;xagones</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nouveau…</translation>
    </message>
    <message>
        <source>New from Real &amp;Ground…</source>
        <translation>Nouveau d’après un &amp;terrain réel…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Cartes &amp;récentes</translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple</source>
        <translation>Ouvrir l’exe&amp;mple</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Go Back to the Previous &amp;Version</source>
        <translation>Revenir à la &amp;version précédente</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>&amp;Delete Selected</source>
        <translation>&amp;Supprimer la sélection</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>Raccourcis cla&amp;vier…</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Pinceau plus petit</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Pinceau plus grand</translation>
    </message>
    <message>
        <source>&amp;Cover</source>
        <translation>&amp;Couvert</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Fit the Map</source>
        <translation>Carte &amp;entière</translation>
    </message>
    <message>
        <source>&amp;Plan Only</source>
        <translation>&amp;Plan seul</translation>
    </message>
    <message>
        <source>&amp;Both Views</source>
        <translation>Les &amp;deux vues</translation>
    </message>
    <message>
        <source>&amp;Relief Only</source>
        <translation>Relie&amp;f seul</translation>
    </message>
    <message>
        <source>Pa&amp;nels</source>
        <translation>Pa&amp;nneaux</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Comme le &amp;système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>&amp;About Defilade</source>
        <translation>À &amp;propos de Defilade</translation>
    </message>
    <message>
        <source>About Defilade</source>
        <translation>À propos de Defilade</translation>
    </message>
    <message>
        <source>Defilade %1
A battle-map editor and line-of-sight visualiser.</source>
        <translation>Defilade %1
Un éditeur de cartes de bataille qui montre les lignes de vue.</translation>
    </message>
    <message>
        <source>Show or &amp;Hide the Profile</source>
        <translation>Afficher ou masquer le pr&amp;ofil</translation>
    </message>
</context>
<context>
    <name>Moving</name>
    <message>
        <source>Flip</source>
        <translation>Retourner</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tourner</translation>
    </message>
</context>
<context>
    <name>NoteTools</name>
    <message>
        <source>%1 on %2°, %3</source>
        <translation>%1 au %2°, %3</translation>
    </message>
    <message>
        <source>%1 in all, %2</source>
        <translation>%1 en tout, %2</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Drag for distance, bearing and rise. Or click along a route; Enter finishes.</source>
        <translation>Faites glisser pour la distance, l’azimut et le dénivelé. Ou cliquez le long d’un trajet&#xa0;; Entrée termine.</translation>
    </message>
    <message>
        <source>Place name</source>
        <translation>Toponyme</translation>
    </message>
    <message>
        <source>Click, type the name, and press Enter. Drag a name to move it.</source>
        <translation>Cliquez, tapez le nom, puis Entrée. Faites glisser un nom pour le déplacer.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Add a place name</source>
        <translation>Ajouter un toponyme</translation>
    </message>
    <message>
        <source>Move a place name</source>
        <translation>Déplacer un toponyme</translation>
    </message>
</context>
<context>
    <name>OsmFile</name>
    <message>
        <source>it is damaged, cut short, or not OpenStreetMap data (%1)</source>
        <translation>il est endommagé, tronqué, ou ne contient pas de données OpenStreetMap (%1)</translation>
    </message>
    <message>
        <source>it holds no features</source>
        <translation>il ne contient aucun objet</translation>
    </message>
</context>
<context>
    <name>OutlineTools</name>
    <message>
        <source>Polygon or lasso</source>
        <translation>Polygone ou lasso</translation>
    </message>
    <message>
        <source>Outline an area of cover.</source>
        <translation>Délimitez une zone de couvert.</translation>
    </message>
    <message>
        <source>Build a village</source>
        <translation>Construire un village</translation>
    </message>
    <message numerus="yes">
        <source>%n house(s)</source>
        <translation>
            <numerusform>%n maison</numerusform>
            <numerusform>%n maisons</numerusform>
        </translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Village</translation>
    </message>
    <message>
        <source>Draw the streets first, then its outline.</source>
        <translation>Tracez d’abord les rues, puis son pourtour.</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Au plus</translation>
    </message>
    <message>
        <source>Built up between</source>
        <translation>Bâti entre les maisons</translation>
    </message>
</context>
<context>
    <name>OverlayLayer</name>
    <message>
        <source>No overlay</source>
        <translation>Aucun calque</translation>
    </message>
    <message>
        <source>What it sees</source>
        <translation>Ce qu’il voit</translation>
    </message>
    <message>
        <source>From where it is seen</source>
        <translation>D’où il est vu</translation>
    </message>
    <message>
        <source>Seen by how many</source>
        <translation>Vu par combien</translation>
    </message>
    <message>
        <source>Lowest visible height</source>
        <translation>Hauteur minimale visible</translation>
    </message>
    <message>
        <source>Exposure map</source>
        <translation>Carte d’exposition</translation>
    </message>
    <message>
        <source>%1: %L2%</source>
        <translation>%1&#xa0;: %L2&#xa0;%</translation>
    </message>
    <message>
        <source>Spotting × %L1</source>
        <translation>Repérage × %L1</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Dead ground</source>
        <translation>Angle mort</translation>
    </message>
    <message>
        <source>Higher</source>
        <translation>Plus haut</translation>
    </message>
    <message>
        <source>Seen by %L1%</source>
        <translation>Vu par %L1&#xa0;%</translation>
    </message>
    <message>
        <source>By none</source>
        <translation>Par aucun</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Visible</translation>
    </message>
</context>
<context>
    <name>PageParts</name>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>Paintbox</name>
    <message>
        <source>Paint %1</source>
        <translation>Peindre&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>PasteTools</name>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Move marked area</source>
        <translation>Déplacer la zone marquée</translation>
    </message>
    <message>
        <source>Mark an area or select structures, then drag to move them. Ctrl+R turns, Ctrl+F flips.</source>
        <translation>Marquez une zone ou sélectionnez des constructions, puis faites-les glisser. Ctrl+R tourne, Ctrl+F retourne.</translation>
    </message>
    <message>
        <source>First mark an area, or select structures.</source>
        <translation>Marquez d’abord une zone, ou sélectionnez des constructions.</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Tampon</translation>
    </message>
    <message>
        <source>Click to put down what you copied, as often as you like. Ctrl+R turns, Ctrl+F flips.</source>
        <translation>Cliquez pour poser ce que vous avez copié, autant de fois que voulu. Ctrl+R tourne, Ctrl+F retourne.</translation>
    </message>
    <message>
        <source>First copy something, or choose a stamp in the Edit menu.</source>
        <translation>Copiez d’abord quelque chose, ou choisissez un tampon dans le menu Édition.</translation>
    </message>
</context>
<context>
    <name>Pasting</name>
    <message>
        <source>the map has %1 types already, and no room for “%2”</source>
        <translation>la carte a déjà %1 types, et pas de place pour «&#xa0;%2&#xa0;»</translation>
    </message>
</context>
<context>
    <name>PathDrag</name>
    <message>
        <source>Drag freehand, or click its points; Enter finishes, Backspace drops a point.</source>
        <translation>Tracez à main levée ou cliquez ses points&#xa0;; Entrée termine, Retour arrière retire un point.</translation>
    </message>
</context>
<context>
    <name>Pdf</name>
    <message>
        <source>the sheet would be %L1 × %L2 mm, and a PDF page is at most %L3 mm a side; choose a smaller scale, or tile it</source>
        <translation>la feuille ferait %L1 × %L2 mm, or une page PDF fait au plus %L3 mm de côté&#xa0;; choisissez une échelle plus petite, ou plusieurs feuilles</translation>
    </message>
    <message>
        <source>a page can&apos;t be started</source>
        <translation>impossible de commencer une page</translation>
    </message>
    <message>
        <source>the last page can&apos;t be finished</source>
        <translation>impossible de terminer la dernière page</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>the picture would be %L1 × %L2 pixels, and the limit is %L3 a side; choose a lower resolution or a smaller scale</source>
        <translation>l’image ferait %L1 × %L2 pixels, or la limite est de %L3 par côté&#xa0;; choisissez une résolution plus basse ou une échelle plus petite</translation>
    </message>
    <message>
        <source>at this scale that is %L1 dots an inch, which must be from %L2 to %L3</source>
        <translation>à cette échelle, cela fait %L1 points par pouce&#xa0;; il en faut de %L2 à %L3</translation>
    </message>
</context>
<context>
    <name>PictureFile</name>
    <message>
        <source>it is damaged or cut short</source>
        <translation>il est endommagé ou tronqué</translation>
    </message>
    <message>
        <source>it is larger than the limit of %L1 pixels a side</source>
        <translation>l’image dépasse la limite de %L1 pixels de côté</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>it is not a readable TIFF</source>
        <translation>ce n’est pas un TIFF lisible</translation>
    </message>
    <message>
        <source>it has more than 8 bits a colour, as elevation files do; save it as an ordinary picture</source>
        <translation>il a plus de 8 bits par couleur, comme les fichiers d’altitude&#xa0;; enregistrez-le en image ordinaire</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>an area can have no more than %L1 cells</source>
        <translation>une zone ne peut pas avoir plus de %L1 cellules</translation>
    </message>
</context>
<context>
    <name>Png</name>
    <message>
        <source>it can&apos;t be written: %1</source>
        <translation>écriture impossible&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Positions</name>
    <message>
        <source>the search area may span no more than %L1 cells</source>
        <translation>la zone de recherche ne peut pas couvrir plus de %L1 cellules</translation>
    </message>
    <message>
        <source>Hull-down to %L1% of the threat, and exposed to %L2%.</source>
        <translation>Caisse défilée face à %L1&#xa0;% de la menace, exposé à %L2&#xa0;%.</translation>
    </message>
    <message>
        <source>The gun can&apos;t clear the crest for %L1% of the threat.</source>
        <translation>Le canon ne passe pas la crête pour %L1&#xa0;% de la menace.</translation>
    </message>
    <message>
        <source>The gun can&apos;t depress enough on this slope for %L1% of the threat.</source>
        <translation>Sur cette pente, le canon ne s’abaisse pas assez pour %L1&#xa0;% de la menace.</translation>
    </message>
    <message>
        <source>The gun can&apos;t elevate enough for %L1% of the threat.</source>
        <translation>Le canon ne s’élève pas assez pour %L1&#xa0;% de la menace.</translation>
    </message>
    <message>
        <source>The gun bears on all that it faces hull-down.</source>
        <translation>Le canon bat tout ce face à quoi la caisse est défilée.</translation>
    </message>
    <message>
        <source>It can reverse %1 out of sight.</source>
        <translation>Il se dérobe aux vues en reculant de %1.</translation>
    </message>
    <message>
        <source>There is no hidden ground just behind it.</source>
        <translation>Il n’y a pas de terrain masqué juste derrière.</translation>
    </message>
</context>
<context>
    <name>PresetButtons</name>
    <message>
        <source>ASL: 40 m hexes, 10 m levels</source>
        <translation>ASL&#xa0;: hex de 40 m, niveaux de 10 m</translation>
    </message>
    <message>
        <source>TCS: 125 m hexes, 20 m levels</source>
        <translation>TCS&#xa0;: hex de 125 m, niveaux de 20 m</translation>
    </message>
    <message>
        <source>CWB: 200 yd hexes, 30 ft levels</source>
        <translation>CWB&#xa0;: hex de 200 yd, niveaux de 30 ft</translation>
    </message>
    <message>
        <source>New hex board</source>
        <translation>Nouveau plateau</translation>
    </message>
    <message>
        <source>The old board&apos;s overrides went with it. Undo brings them back.</source>
        <translation>Les retouches de l’ancien plateau ont disparu avec lui. Annuler les ramène.</translation>
    </message>
</context>
<context>
    <name>RasterImport</name>
    <message>
        <source>its cells are in degrees, not 10 m squares; use “bake” to resample it</source>
        <translation>ses cellules sont en degrés, et non des carrés de 10 m&#xa0;; rééchantillonnez-le avec «&#xa0;bake&#xa0;»</translation>
    </message>
    <message>
        <source>its cells are %1 × %2 m, not 10 m squares; use “bake” to resample it</source>
        <translation>ses cellules font %1 × %2 m, et non 10 × 10 m&#xa0;; rééchantillonnez-le avec «&#xa0;bake&#xa0;»</translation>
    </message>
    <message>
        <source>its rows run from south to north, which would mirror the map; use “bake” to resample it</source>
        <translation>ses lignes vont du sud au nord, ce qui inverserait la carte&#xa0;; rééchantillonnez-le avec «&#xa0;bake&#xa0;»</translation>
    </message>
    <message>
        <source>it has %1 × %2 cells, and the elevation has %3 × %4</source>
        <translation>il a %1 × %2 cellules, et l’altitude en a %3 × %4</translation>
    </message>
    <message>
        <source>it doesn&apos;t lie on the same grid as the elevation</source>
        <translation>il n’est pas sur la même grille que l’altitude</translation>
    </message>
    <message>
        <source>%1: cell %2,%3: %4</source>
        <translation>%1&#xa0;: cellule %2,%3&#xa0;: %4</translation>
    </message>
    <message>
        <source>%1 is not one of the codes 0 to %2</source>
        <translation>%1 n’est pas l’un des codes 0 à %2</translation>
    </message>
    <message>
        <source>it has no height; use “bake”, which fills voids</source>
        <translation>elle n’a pas d’altitude&#xa0;; utilisez «&#xa0;bake&#xa0;», qui comble les lacunes</translation>
    </message>
</context>
<context>
    <name>Readings</name>
    <message>
        <source>Exposed at %1: the hull can be hit</source>
        <translation>Exposé à %1&#xa0;: caisse vulnérable</translation>
    </message>
    <message>
        <source>Clear at %1</source>
        <translation>Vue dégagée à %1</translation>
    </message>
    <message>
        <source>Hull-down behind %1: the hull can&apos;t be hit</source>
        <translation>Caisse défilée (%1)&#xa0;: hors d’atteinte</translation>
    </message>
    <message>
        <source>a crest</source>
        <translation>crête</translation>
    </message>
    <message>
        <source>Blocked by %1 at %2, by %3</source>
        <translation>Bloquée (%1) à %2, de %3</translation>
    </message>
    <message>
        <source>Spotting × %L1</source>
        <translation>Repérage × %L1</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Masqué</translation>
    </message>
    <message>
        <source>Hull-down</source>
        <translation>Caisse défilée</translation>
    </message>
    <message>
        <source>Exposed</source>
        <translation>Exposé</translation>
    </message>
    <message>
        <source>Off the map</source>
        <translation>Hors carte</translation>
    </message>
</context>
<context>
    <name>Rebake</name>
    <message>
        <source>Bake the ground again</source>
        <translation>Regénérer le relief</translation>
    </message>
    <message>
        <source>Bake the features again</source>
        <translation>Regénérer les objets</translation>
    </message>
</context>
<context>
    <name>ReliefPicture</name>
    <message>
        <source>Heights × %L1</source>
        <translation>Hauteurs × %L1</translation>
    </message>
</context>
<context>
    <name>Route</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%L1 min %2 s</source>
        <translation>%L1 min %2 s</translation>
    </message>
    <message>
        <source>No route: a vehicle can&apos;t stand at the start</source>
        <translation>Pas d’itinéraire&#xa0;: un véhicule ne peut pas se tenir au départ</translation>
    </message>
    <message>
        <source>No route: a vehicle can&apos;t stand at the goal</source>
        <translation>Pas d’itinéraire&#xa0;: un véhicule ne peut pas se tenir à l’arrivée</translation>
    </message>
    <message>
        <source>No route: the goal can&apos;t be reached</source>
        <translation>Pas d’itinéraire&#xa0;: l’arrivée est inaccessible</translation>
    </message>
    <message>
        <source>%1 for %2, %L3% chance of bogging</source>
        <translation>%1 pour %2, %L3&#xa0;% de risque d’enlisement</translation>
    </message>
    <message>
        <source>%1 for %2, no risk of bogging</source>
        <translation>%1 pour %2, sans risque d’enlisement</translation>
    </message>
    <message>
        <source>Never seen</source>
        <translation>Jamais vu</translation>
    </message>
    <message>
        <source>Seen for %1 and %2</source>
        <translation>Vu sur %1 et pendant %2</translation>
    </message>
</context>
<context>
    <name>RoutePlan</name>
    <message>
        <source>the catalogue has no vehicle</source>
        <translation>le catalogue n’a aucun véhicule</translation>
    </message>
</context>
<context>
    <name>SampleChecks</name>
    <message>
        <source>Ridge is hull-down to the bridge</source>
        <translation>La crête défile la caisse face au pont</translation>
    </message>
    <message>
        <source>Ridge sees the bridge road</source>
        <translation>La crête voit la route du pont</translation>
    </message>
    <message>
        <source>Ridge sees over the south groves</source>
        <translation>La crête domine les bosquets sud</translation>
    </message>
    <message>
        <source>Groves screen the north</source>
        <translation>Les bosquets masquent le nord</translation>
    </message>
    <message>
        <source>Red&apos;s set-up can&apos;t see Blue&apos;s</source>
        <translation>Rouge ne voit pas Bleu se déployer</translation>
    </message>
    <message>
        <source>Farm wall hides a prone team</source>
        <translation>Le mur cache une équipe couchée</translation>
    </message>
    <message>
        <source>West farm masks the road</source>
        <translation>La ferme ouest masque la route</translation>
    </message>
    <message>
        <source>Rifle section</source>
        <translation>Groupe de combat</translation>
    </message>
    <message>
        <source>MG team</source>
        <translation>Pièce mitrailleuse</translation>
    </message>
    <message>
        <source>Groves screen it by hex, too</source>
        <translation>Masqué aussi par hex</translation>
    </message>
</context>
<context>
    <name>SampleMap</name>
    <message>
        <source>Zeitun bridge</source>
        <translation>Pont de Zeitun</translation>
    </message>
    <message>
        <source>The tower</source>
        <translation>La tour</translation>
    </message>
    <message>
        <source>Olive press</source>
        <translation>Moulin à huile</translation>
    </message>
    <message>
        <source>West farm</source>
        <translation>Ferme ouest</translation>
    </message>
</context>
<context>
    <name>SculptTools</name>
    <message>
        <source>Bumps</source>
        <translation>Bosses</translation>
    </message>
    <message>
        <source>Grade %L1%</source>
        <translation>Pente %L1&#xa0;%</translation>
    </message>
    <message>
        <source>Raise ground</source>
        <translation>Élever le terrain</translation>
    </message>
    <message>
        <source>Drag or hold to raise the ground.</source>
        <translation>Faites glisser ou maintenez pour élever le terrain.</translation>
    </message>
    <message>
        <source>Lower ground</source>
        <translation>Abaisser le terrain</translation>
    </message>
    <message>
        <source>Drag or hold to lower the ground.</source>
        <translation>Faites glisser ou maintenez pour abaisser le terrain.</translation>
    </message>
    <message>
        <source>Smooth ground</source>
        <translation>Lisser le terrain</translation>
    </message>
    <message>
        <source>Drag or hold to even out the ground.</source>
        <translation>Faites glisser ou maintenez pour lisser le terrain.</translation>
    </message>
    <message>
        <source>Set height</source>
        <translation>Fixer l’altitude</translation>
    </message>
    <message>
        <source>Drag to bring the ground to one height. Ctrl+click takes it from the map.</source>
        <translation>Faites glisser pour niveler le terrain à une altitude. Ctrl+clic la prélève sur la carte.</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Drag from one place to another for an even slope between them.</source>
        <translation>Tirez d’un point à un autre pour les relier par une pente régulière.</translation>
    </message>
    <message>
        <source>Roughen ground</source>
        <translation>Bosseler le terrain</translation>
    </message>
    <message>
        <source>Drag to give the ground small folds and hummocks.</source>
        <translation>Faites glisser pour donner au terrain de petits plis et des bosses.</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Select and move</source>
        <translation>Sélectionner et déplacer</translation>
    </message>
    <message>
        <source>Click or drag anything; Shift adds a structure. On a selected line, drag to bend it, Ctrl+click a point to drop it, or Shift+drag it whole.</source>
        <translation>Cliquez ou glissez&#xa0;; Maj ajoute une construction. Ligne&#xa0;: glisser la courbe, Ctrl+clic retire un point, Maj+glisser la déplace.</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>at %1 the map needs %L2 sheets, and the limit is %L3; choose a smaller scale or larger paper</source>
        <translation>au %1, la carte demande %L2 feuilles, or la limite est de %L3&#xa0;; choisissez une échelle plus petite ou un papier plus grand</translation>
    </message>
    <message>
        <source>joins %1</source>
        <translation>raccord %1</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation>Échelle %1</translation>
    </message>
    <message>
        <source>Sheet index. Neighbours overlap by %L1 mm: cut along the crop marks, and join them.</source>
        <translation>Tableau d’assemblage. Les feuilles voisines se recouvrent de %L1 mm&#xa0;: coupez aux traits de coupe, puis assemblez.</translation>
    </message>
</context>
<context>
    <name>Shelling</name>
    <message>
        <source>a team needs a standing building or a wall</source>
        <translation>une équipe a besoin d’un bâtiment debout ou d’un mur</translation>
    </message>
    <message>
        <source>a structure holds no more than %1 teams</source>
        <translation>une construction n’abrite pas plus de %1 équipes</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Équipe %1</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>Effondré</translation>
    </message>
    <message>
        <source>Breached here</source>
        <translation>Brèche ici</translation>
    </message>
    <message>
        <source>Fallen</source>
        <translation>Détruit</translation>
    </message>
    <message numerus="yes">
        <source>Intact: it takes %n round(s)</source>
        <translation>
            <numerusform>Intact&#xa0;: il faut %n obus</numerusform>
            <numerusform>Intact&#xa0;: il faut %n obus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Damaged: %1 of %n round(s)</source>
        <translation>
            <numerusform>Endommagé&#xa0;: %1 obus sur %n</numerusform>
            <numerusform>Endommagé&#xa0;: %1 obus sur %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Shortcuts</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>Auc&amp;une</translation>
    </message>
    <message>
        <source>New keys</source>
        <translation>Nouvelles touches</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Chercher</translation>
    </message>
    <message>
        <source>The views need that key for themselves.</source>
        <translation>Les vues ont besoin de cette touche.</translation>
    </message>
    <message>
        <source>“%1” has lost those keys.</source>
        <translation>«&#xa0;%1&#xa0;» a perdu ces touches.</translation>
    </message>
    <message>
        <source>Click a command, and press its new keys.</source>
        <translation>Cliquez sur une commande, puis appuyez sur ses nouvelles touches.</translation>
    </message>
</context>
<context>
    <name>SightPage</name>
    <message>
        <source>Hex overlay</source>
        <translation>Calque d’hex</translation>
    </message>
    <message>
        <source>True sight</source>
        <translation>Vue réelle</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Eye height</source>
        <translation>Hauteur d’œil</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>True sight is judged between points this high above the hexes&apos; centres.</source>
        <translation>La vue réelle est jugée entre des points à cette hauteur au-dessus du centre des hex.</translation>
    </message>
    <message>
        <source>Press Y, and click the viewer&apos;s hex.</source>
        <translation>Appuyez sur Y, puis cliquez sur l’hex de l’observateur.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Clear only by %1: %2%</source>
        <translation>Dégagée seulement selon «&#xa0;%1&#xa0;»&#xa0;: %2&#xa0;%</translation>
    </message>
    <message>
        <source>Lines judged: %L1 of %L2</source>
        <translation>Lignes jugées&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Orchards in leaf (April–October)</source>
        <translation>Vergers en feuilles (avril–oct.)</translation>
    </message>
    <message>
        <source>Grain standing (June–September)</source>
        <translation>Blé sur pied (juin–sept.)</translation>
    </message>
    <message>
        <source>Cover levels</source>
        <translation>Bois, bâtiments</translation>
    </message>
    <message>
        <source>Slope hexsides</source>
        <translation>Côtés en pente</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignorés</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>Stricts</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Assouplis</translation>
    </message>
    <message>
        <source>How many levels woods and buildings add to their hex.</source>
        <translation>Nombre de niveaux que bois et bâtiments ajoutent à leur hex.</translation>
    </message>
</context>
<context>
    <name>SightPairs</name>
    <message>
        <source>%1: line %2: %3</source>
        <translation>%1&#xa0;: ligne %2&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>Sketch</name>
    <message>
        <source>As they see us: %1</source>
        <translation>Tels qu’ils nous voient&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>%L1 de plus</translation>
    </message>
    <message>
        <source>Checks conflict: it takes %1 to satisfy %2, but no more than %3 for %4.</source>
        <translation>Contrôles en conflit&#xa0;: il faut %1 pour %2, mais pas plus de %3 pour %4.</translation>
    </message>
    <message>
        <source>Any lower breaks %1.</source>
        <translation>Plus bas, %1 échoue.</translation>
    </message>
    <message>
        <source>Any higher breaks %1.</source>
        <translation>Plus haut, %1 échoue.</translation>
    </message>
    <message>
        <source>No height of this mends %1.</source>
        <translation>Aucune hauteur de cet élément ne corrige %1.</translation>
    </message>
    <message>
        <source>%1, which breaks %2</source>
        <translation>%1, ce qui fait échouer %2</translation>
    </message>
    <message>
        <source>Lower %1 from %2 to %3</source>
        <translation>Abaisser «&#xa0;%1&#xa0;» de %2 à %3</translation>
    </message>
    <message>
        <source>Raise %1 from %2 to %3</source>
        <translation>Élever «&#xa0;%1&#xa0;» de %2 à %3</translation>
    </message>
    <message>
        <source>Range for all checks: %1.</source>
        <translation>Plage pour tous les contrôles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Range for the others: %1.</source>
        <translation>Plage pour les autres&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>Stamps</name>
    <message>
        <source>Save as stamp</source>
        <translation>Enregistrer comme tampon</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>A stamp has that name already.</source>
        <translation>Un tampon porte déjà ce nom.</translation>
    </message>
    <message>
        <source>It will be there for all your maps.</source>
        <translation>Il sera disponible pour toutes vos cartes.</translation>
    </message>
    <message>
        <source>The stamp was not saved.</source>
        <translation>Le tampon n’a pas été enregistré.</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>Tampons</translation>
    </message>
    <message>
        <source>The stamps can&apos;t be read.</source>
        <translation>Impossible de lire les tampons.</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>To add one, mark an area or select structures, and choose Edit ▸ Save as Stamp.</source>
        <translation>Pour en ajouter un, marquez une zone ou sélectionnez des constructions, puis choisissez Édition ▸ Enregistrer comme tampon.</translation>
    </message>
    <message>
        <source>Delete the stamp “%1” for good?</source>
        <translation>Supprimer définitivement le tampon «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The stamp was not deleted.</source>
        <translation>Le tampon n’a pas été supprimé.</translation>
    </message>
</context>
<context>
    <name>StructurePage</name>
    <message>
        <source>this structure</source>
        <translation>cette construction</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Rename structure</source>
        <translation>Renommer la construction</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Height of this structure</source>
        <translation>Hauteur de cette construction</translation>
    </message>
    <message>
        <source>Reshape wall</source>
        <translation>Remodeler le mur</translation>
    </message>
    <message numerus="yes">
        <source>%n structure(s)</source>
        <translation>
            <numerusform>%n construction</numerusform>
            <numerusform>%n constructions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n cell(s)</source>
        <translation>
            <numerusform>%1, %n cellule</numerusform>
            <numerusform>%1, %n cellules</numerusform>
        </translation>
    </message>
    <message>
        <source>Various</source>
        <translation>Divers</translation>
    </message>
    <message>
        <source>As its kind (%1)</source>
        <translation>Comme son type (%1)</translation>
    </message>
    <message>
        <source>Each as its kind</source>
        <translation>Chacune comme son type</translation>
    </message>
    <message>
        <source>Change kind of structure</source>
        <translation>Changer le type de construction</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>Courbe</translation>
    </message>
</context>
<context>
    <name>StructureTools</name>
    <message>
        <source>Build</source>
        <translation>Construire</translation>
    </message>
    <message>
        <source>Click to place, or drag out a building, a wall, or a bridge from bank to bank.</source>
        <translation>Cliquez pour placer, ou tirez un bâtiment, un mur, ou un pont d’une rive à l’autre.</translation>
    </message>
    <message>
        <source>Build %1</source>
        <translation>Construire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Demolish</source>
        <translation>Démolir</translation>
    </message>
    <message>
        <source>Click or drag to remove buildings and bridges, and walls cell by cell.</source>
        <translation>Cliquez ou faites glisser pour supprimer bâtiments et ponts, et les murs cellule par cellule.</translation>
    </message>
</context>
<context>
    <name>Svg</name>
    <message>
        <source>Contours</source>
        <translation>Courbes de niveau</translation>
    </message>
    <message>
        <source>Roads and tracks</source>
        <translation>Routes et pistes</translation>
    </message>
    <message>
        <source>Structures</source>
        <translation>Constructions</translation>
    </message>
    <message>
        <source>Hexsides and hex terrain</source>
        <translation>Côtés et terrain des hex</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Calque</translation>
    </message>
    <message>
        <source>Hex grid</source>
        <translation>Grille d’hex</translation>
    </message>
    <message>
        <source>Centre dots</source>
        <translation>Points centraux</translation>
    </message>
    <message>
        <source>Contour labels</source>
        <translation>Cotes des courbes</translation>
    </message>
    <message>
        <source>Hex numbers</source>
        <translation>Numéros d’hex</translation>
    </message>
    <message>
        <source>Place names</source>
        <translation>Toponymes</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marqueurs</translation>
    </message>
    <message>
        <source>a layer can&apos;t be written as SVG: %1</source>
        <translation>impossible d’écrire une couche en SVG&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Couvert</translation>
    </message>
    <message>
        <source>Shading and height tints</source>
        <translation>Estompage et teintes d’altitude</translation>
    </message>
    <message>
        <source>Title and legend</source>
        <translation>Titre et légende</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>no header row has all of the columns %1; it lacks %2</source>
        <translation>aucune ligne d’en-tête n’a toutes les colonnes %1&#xa0;; il manque %2</translation>
    </message>
    <message>
        <source>two columns are called %1</source>
        <translation>deux colonnes s’appellent %1</translation>
    </message>
    <message>
        <source>line %1 has more fields than the header; is a decimal comma unquoted?</source>
        <translation>la ligne %1 a plus de champs que l’en-tête&#xa0;; une virgule décimale est-elle sans guillemets&#xa0;?</translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 fields</source>
        <translation>il dépasse la limite de %L1 champs</translation>
    </message>
    <message>
        <source>it is not a text file; save the table as CSV</source>
        <translation>ce n’est pas un fichier texte&#xa0;; enregistrez le tableau en CSV</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>un guillemet n’est jamais refermé</translation>
    </message>
</context>
<context>
    <name>TacticsFeature</name>
    <message>
        <source>Movement</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>Hull-down</source>
        <translation>Caisse défilée</translation>
    </message>
    <message>
        <source>HE</source>
        <translation>OE</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Contrôles</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tactique</translation>
    </message>
    <message>
        <source>Repair &amp;All Damage</source>
        <translation>Réparer tous les &amp;dégâts</translation>
    </message>
    <message>
        <source>&amp;Unit Types…</source>
        <translation>Types d’&amp;unité…</translation>
    </message>
    <message>
        <source>&amp;Tactics</source>
        <translation>&amp;Tactique</translation>
    </message>
</context>
<context>
    <name>TacticsFormat</name>
    <message>
        <source>there are more than %L1</source>
        <translation>il y en a plus de %L1</translation>
    </message>
    <message>
        <source>there are more than %1 observers</source>
        <translation>il y a plus de %1 observateurs</translation>
    </message>
</context>
<context>
    <name>TacticsTools</name>
    <message>
        <source>Add check</source>
        <translation>Ajouter un contrôle</translation>
    </message>
    <message>
        <source>Now the target: click a cell, or drag an area or a road</source>
        <translation>Et la cible&#xa0;: cliquez sur une cellule, ou tirez une zone ou une route</translation>
    </message>
    <message>
        <source>Sight check</source>
        <translation>Contrôle de vue</translation>
    </message>
    <message>
        <source>Pick the viewer, then the target: click a cell or the marked area, or drag a rectangle or along a road.</source>
        <translation>L’observateur, puis la cible&#xa0;: cliquez sur une cellule ou la zone marquée, ou tirez un rectangle ou le long d’une route.</translation>
    </message>
    <message>
        <source>Move check</source>
        <translation>Déplacer le contrôle</translation>
    </message>
    <message>
        <source>An area can have no more than %L1 cells.</source>
        <translation>Une zone ne peut pas avoir plus de %L1 cellules.</translation>
    </message>
    <message>
        <source>Move route</source>
        <translation>Déplacer l’itinéraire</translation>
    </message>
    <message>
        <source>Move enemy observer</source>
        <translation>Déplacer l’observateur ennemi</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Itinéraire</translation>
    </message>
    <message>
        <source>Drag from the start to the goal, or drag either end. A click sets only a start, for the ground within reach.</source>
        <translation>Tirez du départ à l’arrivée, ou déplacez une extrémité. Un clic ne fixe que le départ, pour le terrain accessible.</translation>
    </message>
    <message>
        <source>Plan route</source>
        <translation>Tracer un itinéraire</translation>
    </message>
    <message>
        <source>Enemy observer</source>
        <translation>Observateur ennemi</translation>
    </message>
    <message>
        <source>Click to mark an enemy whom the route should hide from. Drag one to move it; Ctrl+click removes it.</source>
        <translation>Cliquez pour marquer un ennemi dont l’itinéraire doit se cacher. Faites-le glisser pour le déplacer&#xa0;; Ctrl+clic le supprime.</translation>
    </message>
    <message>
        <source>Remove enemy observer</source>
        <translation>Supprimer l’observateur ennemi</translation>
    </message>
    <message>
        <source>There can be no more than %1 observers.</source>
        <translation>Il ne peut pas y avoir plus de %1 observateurs.</translation>
    </message>
    <message>
        <source>Add enemy observer</source>
        <translation>Ajouter un observateur ennemi</translation>
    </message>
    <message>
        <source>Fire HE</source>
        <translation>Tirer un OE</translation>
    </message>
    <message>
        <source>Click a building, wall or bridge to fire one round. Shift+click puts a team in it, and Ctrl+click repairs it.</source>
        <translation>Cliquez sur un bâtiment, un mur ou un pont pour tirer un obus. Maj+clic y place une équipe, Ctrl+clic le répare.</translation>
    </message>
    <message>
        <source>Mark threat</source>
        <translation>Marquer la menace</translation>
    </message>
    <message>
        <source>Where is the enemy? Click a cell or the marked area, or drag a rectangle or along a road.</source>
        <translation>Où est l’ennemi&#xa0;? Cliquez sur une cellule ou la zone marquée, ou tirez un rectangle ou le long d’une route.</translation>
    </message>
    <message>
        <source>Mark search area</source>
        <translation>Marquer la zone de recherche</translation>
    </message>
    <message>
        <source>Drag a rectangle, or click the marked area, to search it for hull-down positions.</source>
        <translation>Tirez un rectangle, ou cliquez sur la zone marquée, pour y chercher des positions à défilement de caisse.</translation>
    </message>
</context>
<context>
    <name>TracingPicture</name>
    <message>
        <source>it is not a PNG, JPEG, TIFF, BMP or GIF picture</source>
        <translation>ce n’est pas une image PNG, JPEG, TIFF, BMP ou GIF</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 megapixels</source>
        <translation>l’image dépasse la limite de %1 mégapixels</translation>
    </message>
    <message>
        <source>it is damaged or cut short</source>
        <translation>il est endommagé ou tronqué</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Images (%1)</translation>
    </message>
    <message>
        <source>Add a tracing image</source>
        <translation>Ajouter une image modèle</translation>
    </message>
    <message>
        <source>The image is fitted to the map. Scale it by two points, then turn and move it.</source>
        <translation>L’image est ajustée à la carte. Mettez-la à l’échelle par deux points, puis tournez-la et déplacez-la.</translation>
    </message>
    <message>
        <source>The image has its true scale, and the map has taken its place on the earth.</source>
        <translation>L’image est à sa vraie échelle, et la carte a pris sa position sur la Terre.</translation>
    </message>
    <message>
        <source>The image has placed itself, and is locked.</source>
        <translation>L’image s’est placée d’elle-même, et elle est verrouillée.</translation>
    </message>
</context>
<context>
    <name>TracingTools</name>
    <message>
        <source>The tracing image is locked. Unlock it in the inspector.</source>
        <translation>L’image modèle est verrouillée. Déverrouillez-la dans Détails.</translation>
    </message>
    <message>
        <source>First choose a tracing image in the Map menu, or drop one here.</source>
        <translation>Choisissez d’abord une image modèle dans le menu Carte, ou déposez-en une ici.</translation>
    </message>
    <message>
        <source>Turn: %L1°</source>
        <translation>Rotation&#xa0;: %L1°</translation>
    </message>
    <message>
        <source>Place the tracing image</source>
        <translation>Placer l’image modèle</translation>
    </message>
    <message>
        <source>Drag the image to move it, a corner to scale it, or the inner handle to turn it.</source>
        <translation>Faites glisser l’image pour la déplacer, un coin pour la redimensionner, ou la poignée intérieure pour la tourner.</translation>
    </message>
    <message>
        <source>Straighten the tracing image</source>
        <translation>Redresser l’image modèle</translation>
    </message>
    <message>
        <source>That line is %L1° askew.</source>
        <translation>Cette ligne est de travers de %L1°.</translation>
    </message>
    <message>
        <source>Straighten</source>
        <translation>Redresser</translation>
    </message>
    <message>
        <source>Scale the tracing image</source>
        <translation>Mettre l’image modèle à l’échelle</translation>
    </message>
    <message>
        <source>How far apart are these points on the ground?</source>
        <translation>Quelle distance sépare ces points sur le terrain&#xa0;?</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Mettre à l’échelle</translation>
    </message>
    <message>
        <source>Click two points of the image, such as the ends of its scale bar, and give their distance.</source>
        <translation>Cliquez sur deux points de l’image, comme les bouts de son échelle graphique, et donnez leur distance.</translation>
    </message>
</context>
<context>
    <name>Tunable</name>
    <message>
        <source>every %1</source>
        <translation>chaque %1</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation>%1 seulement</translation>
    </message>
    <message>
        <source>any height</source>
        <translation>toute hauteur</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou plus</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>jusqu’à %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
</context>
<context>
    <name>Tuning</name>
    <message>
        <source>there is no “%1”; there is %2</source>
        <translation>«&#xa0;%1&#xa0;» n’existe pas&#xa0;; valeurs possibles&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>Typed</name>
    <message>
        <source>%1 could be read two ways; leave out the comma, or write a decimal point</source>
        <translation>%1 peut se lire de deux façons&#xa0;; retirez la virgule, ou écrivez un point décimal</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation>il manque un nombre</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 n’est pas un nombre</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 n’est pas un nombre entier</translation>
    </message>
    <message>
        <source>%1 is neither “on” nor “off”</source>
        <translation>%1 n’est ni «&#xa0;on&#xa0;» ni «&#xa0;off&#xa0;»</translation>
    </message>
    <message>
        <source>%1 is not a cell; write COL,ROW, such as 120,45</source>
        <translation>%1 n’est pas une cellule&#xa0;; écrivez COLONNE,LIGNE, comme 120,45</translation>
    </message>
    <message>
        <source>%1 is not a size; write WxH in metres, such as 3000x2000</source>
        <translation>%1 n’est pas une taille&#xa0;; écrivez LxH en mètres, comme 3000x2000</translation>
    </message>
    <message>
        <source>%1 is not a clear position; write latitude then longitude, such as 35.888, 14.378 or 35°53.3′N 14°22.7′E</source>
        <translation>%1 n’est pas une position claire&#xa0;; écrivez la latitude puis la longitude, comme 35.888, 14.378 ou 35°53.3′N 14°22.7′E</translation>
    </message>
    <message>
        <source>latitude</source>
        <translation>latitude</translation>
    </message>
    <message>
        <source>longitude</source>
        <translation>longitude</translation>
    </message>
</context>
<context>
    <name>TypesDialog</name>
    <message>
        <source>&amp;Add a Copy</source>
        <translation>Ajouter une cop&amp;ie</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Types</translation>
    </message>
    <message>
        <source>Only the last added type can go, and only while the map doesn&apos;t use it.</source>
        <translation>Seul le dernier type ajouté peut être retiré, et seulement si la carte ne l’utilise pas.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>&amp;Colour</source>
        <translation>&amp;Couleur</translation>
    </message>
    <message>
        <source>new type</source>
        <translation>nouveau type</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Height that blocks sight</source>
        <translation>Hauteur qui masque la vue</translation>
    </message>
    <message>
        <source>Chance of spotting in it</source>
        <translation>Chance d’y être repéré</translation>
    </message>
    <message>
        <source>&amp;Pattern</source>
        <translation>&amp;Motif</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Uni</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Piste</translation>
    </message>
    <message>
        <source>Tufts</source>
        <translation>Touffes</translation>
    </message>
    <message>
        <source>Furrows</source>
        <translation>Sillons</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Arbres</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Pierres</translation>
    </message>
    <message>
        <source>Stream bed</source>
        <translation>Lit de ruisseau</translation>
    </message>
    <message>
        <source>Hatching</source>
        <translation>Hachures</translation>
    </message>
    <message>
        <source>Reeds</source>
        <translation>Roseaux</translation>
    </message>
    <message>
        <source>That height stands for undrawn houses</source>
        <translation>Cette hauteur tient lieu de maisons non dessinées</translation>
    </message>
    <message>
        <source>Tank speed, against open ground</source>
        <translation>Vitesse d’un char, rapportée au terrain nu</translation>
    </message>
    <message>
        <source>Chance of bogging in a cell</source>
        <translation>Risque d’enlisement par cellule</translation>
    </message>
    <message>
        <source>It bogs only after rain</source>
        <translation>Enlisement seulement après la pluie</translation>
    </message>
    <message>
        <source>&amp;Form</source>
        <translation>&amp;Forme</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Bâtiment</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Pont</translation>
    </message>
    <message>
        <source>Fire that occupants are spared</source>
        <translation>Part du feu épargnée aux occupants</translation>
    </message>
    <message>
        <source>HE rounds to destroy</source>
        <translation>Obus explosifs pour détruire</translation>
    </message>
    <message>
        <source>Strength lost in its collapse</source>
        <translation>Effectif perdu à l’effondrement</translation>
    </message>
    <message>
        <source>Tanks pass</source>
        <translation>Les chars passent</translation>
    </message>
    <message>
        <source>Cover and structure types</source>
        <translation>Types de couvert et de construction</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Couvert</translation>
    </message>
    <message>
        <source>Structures</source>
        <translation>Constructions</translation>
    </message>
    <message>
        <source>Edit types</source>
        <translation>Modifier les types</translation>
    </message>
</context>
<context>
    <name>UnitPage</name>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Arcs at</source>
        <translation>Secteurs à</translation>
    </message>
    <message>
        <source>Change unit type</source>
        <translation>Changer le type d’unité</translation>
    </message>
    <message>
        <source>Change range</source>
        <translation>Modifier la portée</translation>
    </message>
    <message>
        <source>Unit at %1,%2</source>
        <translation>Unité en %1,%2</translation>
    </message>
    <message>
        <source>%1 %2°</source>
        <translation>%1 %2°</translation>
    </message>
</context>
<context>
    <name>UnitTypes</name>
    <message>
        <source>A map can have no more than %1 unit types.</source>
        <translation>Une carte ne peut pas avoir plus de %1 types d’unité.</translation>
    </message>
</context>
<context>
    <name>VassalModule</name>
    <message>
        <source>the board would be %L1 × %L2 pixels, and the limit is %L3 a side; give each hex fewer pixels</source>
        <translation>le plateau ferait %L1 × %L2 pixels, or la limite est de %L3 par côté&#xa0;; donnez moins de pixels à chaque hex</translation>
    </message>
</context>
<context>
    <name>VectorFile</name>
    <message>
        <source>its .dbf file, which says what each feature is, is missing</source>
        <translation>il manque son fichier .dbf, qui décrit chaque objet</translation>
    </message>
    <message>
        <source>it is damaged or cut short</source>
        <translation>il est endommagé ou tronqué</translation>
    </message>
    <message>
        <source>it holds no features</source>
        <translation>il ne contient aucun objet</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1 m</source>
        <translation>%1&#xa0;m</translation>
    </message>
    <message>
        <source>%1 building</source>
        <translation>bâtiment en %1</translation>
    </message>
</context>
<context>
    <name>defilade::Aim</name>
    <message>
        <source>Fire HE</source>
        <translation>Tirer un OE</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Réparer</translation>
    </message>
    <message>
        <source>Add team</source>
        <translation>Ajouter une équipe</translation>
    </message>
    <message>
        <source>Nothing was done: %1.</source>
        <translation>Rien n’a été fait&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Repair all</source>
        <translation>Tout réparer</translation>
    </message>
</context>
<context>
    <name>defilade::BakeDialog</name>
    <message>
        <source>New map from real ground</source>
        <translation>Nouvelle carte d’après un terrain réel</translation>
    </message>
    <message>
        <source>Latitude, longitude</source>
        <translation>Latitude, longitude</translation>
    </message>
    <message>
        <source>&amp;Centre</source>
        <translation>&amp;Centre</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Taille</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation>&amp;Rotation</translation>
    </message>
    <message>
        <source>Drop an elevation file here: GeoTIFF, HGT, DTED or ASCII grid.

For woods, roads and houses, drop an OpenStreetMap extract too.</source>
        <translation>Déposez ici un fichier d’altitude&#xa0;: GeoTIFF, HGT, DTED ou grille ASCII.

Pour les bois, les routes et les maisons, déposez aussi un extrait OpenStreetMap.</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>Lecture des fichiers…</translation>
    </message>
    <message>
        <source>The files can&apos;t be read.</source>
        <translation>Impossible de lire les fichiers.</translation>
    </message>
    <message>
        <source>No preview. You can still type a centre and bake.</source>
        <translation>Pas d’aperçu. Vous pouvez tout de même saisir un centre et générer.</translation>
    </message>
    <message>
        <source>Add an elevation file first.</source>
        <translation>Ajoutez d’abord un fichier d’altitude.</translation>
    </message>
    <message>
        <source>Baked</source>
        <translation>Carte générée</translation>
    </message>
</context>
<context>
    <name>defilade::BakingDialog</name>
    <message>
        <source>Bake</source>
        <translation>Générer</translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation>Génération…</translation>
    </message>
    <message>
        <source>The map can&apos;t be baked.</source>
        <translation>Impossible de générer la carte.</translation>
    </message>
</context>
<context>
    <name>defilade::BoardLayer</name>
    <message>
        <source>Hex board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>%1: level %2</source>
        <translation>%1&#xa0;: niveau %2</translation>
    </message>
    <message>
        <source>overridden</source>
        <translation>retouché</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>defilade::BusyBar</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Périmé</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>defilade::ChecksLayer</name>
    <message>
        <source>Sight checks</source>
        <translation>Contrôles de vue</translation>
    </message>
    <message>
        <source>Now passes: %1</source>
        <translation>Désormais réussi&#xa0;: %1</translation>
    </message>
    <message>
        <source>Now fails: %1</source>
        <translation>Désormais en échec&#xa0;: %1</translation>
    </message>
    <message>
        <source>Gained: %L1 ha</source>
        <translation>Gagné&#xa0;: %L1 ha</translation>
    </message>
    <message>
        <source>Lost: %L1 ha</source>
        <translation>Perdu&#xa0;: %L1 ha</translation>
    </message>
    <message>
        <source>Target, seen</source>
        <translation>Cible, visible</translation>
    </message>
    <message>
        <source>Target, not seen</source>
        <translation>Cible, non visible</translation>
    </message>
    <message>
        <source>Fails: %1</source>
        <translation>En échec&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>defilade::ChecksPanel</name>
    <message>
        <source>A check keeps a sight line as it must be, whatever is edited later. Draw a line (L) and press Shift+P, or use New to pick a viewer and a target, each a cell, a road or an area.</source>
        <translation>Un contrôle veille à ce qu’une ligne de vue reste comme il faut, quoi qu’on modifie ensuite. Tracez une ligne (L) et appuyez sur Maj+P, ou choisissez avec Nouveau un observateur et une cible&#xa0;: cellule, route ou zone.</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Contrôles</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Contrôle</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Marge</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>Name of the check</source>
        <translation>Nom du contrôle</translation>
    </message>
    <message>
        <source>What must be true</source>
        <translation>Ce qui doit être vrai</translation>
    </message>
    <message>
        <source>Share of the target</source>
        <translation>Part de la cible</translation>
    </message>
    <message>
        <source>%</source>
        <translation>&#xa0;%</translation>
    </message>
    <message>
        <source>True sight</source>
        <translation>Vue réelle</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Makes the smallest change of one height that mends this check. The arrow lists the others.</source>
        <translation>Applique le plus petit changement d’une hauteur qui corrige ce contrôle. La flèche montre les autres.</translation>
    </message>
    <message>
        <source>Judge by</source>
        <translation>Juger par</translation>
    </message>
    <message>
        <source>Rename check</source>
        <translation>Renommer le contrôle</translation>
    </message>
    <message>
        <source>Change check</source>
        <translation>Modifier le contrôle</translation>
    </message>
    <message>
        <source>&amp;Import Checks from CSV…</source>
        <translation>&amp;Importer des contrôles en CSV…</translation>
    </message>
    <message>
        <source>&amp;Export Checks as CSV…</source>
        <translation>&amp;Exporter les contrôles en CSV…</translation>
    </message>
    <message>
        <source>Make the Marked Area the Check&apos;s &amp;Viewer</source>
        <translation>Faire de la zone marquée l’&amp;observateur du contrôle</translation>
    </message>
    <message>
        <source>Make the Marked Area the Check&apos;s &amp;Target</source>
        <translation>Faire de la zone marquée la &amp;cible du contrôle</translation>
    </message>
    <message>
        <source>Move check</source>
        <translation>Déplacer le contrôle</translation>
    </message>
    <message>
        <source>&amp;Remove Check</source>
        <translation>&amp;Supprimer le contrôle</translation>
    </message>
    <message>
        <source>Import Checks</source>
        <translation>Importer des contrôles</translation>
    </message>
    <message>
        <source>Reading checks…</source>
        <translation>Lecture des contrôles…</translation>
    </message>
    <message>
        <source>No checks were imported.</source>
        <translation>Aucun contrôle n’a été importé.</translation>
    </message>
    <message>
        <source>Import checks</source>
        <translation>Importer des contrôles</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n check(s).</source>
        <translation>
            <numerusform>%n contrôle importé.</numerusform>
            <numerusform>%n contrôles importés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export Checks</source>
        <translation>Exporter les contrôles</translation>
    </message>
    <message>
        <source>checks</source>
        <translation>contrôles</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tableaux (*.csv)</translation>
    </message>
    <message>
        <source>Running the checks…</source>
        <translation>Exécution des contrôles…</translation>
    </message>
    <message>
        <source>The checks were not exported.</source>
        <translation>Les contrôles n’ont pas été exportés.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n check(s).</source>
        <translation>
            <numerusform>%n contrôle exporté.</numerusform>
            <numerusform>%n contrôles exportés.</numerusform>
        </translation>
    </message>
    <message>
        <source>No checks yet</source>
        <translation>Aucun contrôle</translation>
    </message>
    <message>
        <source>more than </source>
        <translation>plus de </translation>
    </message>
    <message>
        <source>at least </source>
        <translation>au moins </translation>
    </message>
    <message>
        <source>No change of one height mends it. Reshape the ground, or draw something in the way.</source>
        <translation>Aucun changement d’une seule hauteur ne le corrige. Remodelez le terrain, ou dessinez un obstacle.</translation>
    </message>
    <message>
        <source>Looking for a change that mends it…</source>
        <translation>Recherche d’un changement qui le corrige…</translation>
    </message>
    <message>
        <source>Every change that mends it breaks another. The least harm: %1</source>
        <translation>Tout changement qui le corrige en fait échouer un autre. Le moindre mal&#xa0;: %1</translation>
    </message>
    <message>
        <source>Anyway</source>
        <translation>Quand même</translation>
    </message>
    <message>
        <source>hex</source>
        <translation>hex</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Tableaux (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Whether each check would hold by %1</source>
        <translation>Si chaque contrôle serait satisfait selon %1</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>tient</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>échoue</translation>
    </message>
    <message>
        <source>No change of one height mends it. Reshape the ground, clear what is in the way, or move an end.</source>
        <translation>Aucun changement d’une seule hauteur ne le corrige. Remodelez le terrain, ôtez l’obstacle ou déplacez une extrémité.</translation>
    </message>
</context>
<context>
    <name>defilade::Errand</name>
    <message>
        <source>there is not enough memory</source>
        <translation>la mémoire est insuffisante</translation>
    </message>
</context>
<context>
    <name>defilade::ExportDialog</name>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>The overlay is still being worked out.</source>
        <translation>Le calque est encore en cours de calcul.</translation>
    </message>
    <message>
        <source>These files would be replaced too. Go on?</source>
        <translation>Ces fichiers seraient remplacés aussi. Continuer&#xa0;?</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportation…</translation>
    </message>
    <message>
        <source>The map was not exported.</source>
        <translation>La carte n’a pas été exportée.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Exporté&#xa0;: %1</translation>
    </message>
    <message>
        <source>View in &amp;greyscale</source>
        <translation>Voir en niveaux de &amp;gris</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>Taille rée&amp;lle</translation>
    </message>
    <message>
        <source>The wheel zooms too, and a drag moves the preview.</source>
        <translation>La molette zoome aussi, et faire glisser déplace l’aperçu.</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>Inclure</translation>
    </message>
    <message>
        <source>Title and legend</source>
        <translation>Titre et légende</translation>
    </message>
    <message>
        <source>Height tints</source>
        <translation>Teintes d’altitude</translation>
    </message>
    <message>
        <source>Contour labels</source>
        <translation>Cotes des courbes</translation>
    </message>
    <message>
        <source>Place names</source>
        <translation>Toponymes</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Calque</translation>
    </message>
    <message>
        <source>Units and lines</source>
        <translation>Unités et lignes</translation>
    </message>
    <message>
        <source>Hex grid</source>
        <translation>Grille d’hex</translation>
    </message>
    <message>
        <source>Hex numbers</source>
        <translation>Numéros d’hex</translation>
    </message>
    <message>
        <source>Centre dots</source>
        <translation>Points centraux</translation>
    </message>
    <message>
        <source>Hexsides</source>
        <translation>Côtés d’hex</translation>
    </message>
    <message>
        <source>Hex terrain</source>
        <translation>Terrain des hex</translation>
    </message>
    <message>
        <source>Hex levels</source>
        <translation>Niveaux des hex</translation>
    </message>
    <message>
        <source>The map has no hex board.</source>
        <translation>La carte n’a pas de plateau.</translation>
    </message>
    <message>
        <source>Choose an overlay in the window first.</source>
        <translation>Choisissez d’abord un calque dans la fenêtre.</translation>
    </message>
</context>
<context>
    <name>defilade::GisDialog</name>
    <message>
        <source>Export for a GIS</source>
        <translation>Exporter pour un SIG</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>&amp;Couche</translation>
    </message>
    <message>
        <source>Elevation, as GeoTIFF</source>
        <translation>Altitude, en GeoTIFF</translation>
    </message>
    <message>
        <source>Cover, as GeoTIFF</source>
        <translation>Couvert, en GeoTIFF</translation>
    </message>
    <message>
        <source>Structures, as GeoTIFF</source>
        <translation>Constructions, en GeoTIFF</translation>
    </message>
    <message>
        <source>Shapes, as GeoJSON</source>
        <translation>Formes, en GeoJSON</translation>
    </message>
    <message>
        <source>Structures</source>
        <translation>Constructions</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Sight lines</source>
        <translation>Lignes de vue</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Itinéraires</translation>
    </message>
    <message>
        <source>Roads, tracks and wadis</source>
        <translation>Routes, pistes, oueds</translation>
    </message>
    <message>
        <source>Place names</source>
        <translation>Toponymes</translation>
    </message>
    <message>
        <source>This map has no place on the earth, so its layers are in plain metres, and line up with one another.</source>
        <translation>Cette carte n’est pas géoréférencée&#xa0;: ses couches sont en simples mètres, et se superposent entre elles.</translation>
    </message>
    <message>
        <source>It lands with its centre at %1.</source>
        <translation>Son centre se place à %1.</translation>
    </message>
    <message>
        <source>The height of the ground in metres, for each 10 m cell.</source>
        <translation>L’altitude du terrain en mètres, pour chaque cellule de 10 m.</translation>
    </message>
    <message>
        <source>The catalogue&apos;s code for each 10 m cell, with its colours as a colour table.</source>
        <translation>Le code du catalogue pour chaque cellule de 10 m, avec ses couleurs en table de couleurs.</translation>
    </message>
    <message>
        <source>GeoTIFF (*.tif)</source>
        <translation>GeoTIFF (*.tif)</translation>
    </message>
    <message>
        <source>choose at least one kind of shape</source>
        <translation>choisissez au moins une sorte de forme</translation>
    </message>
    <message>
        <source>Points, lines and polygons, each with its name and figures.</source>
        <translation>Points, lignes et polygones, chacun avec son nom et ses valeurs.</translation>
    </message>
    <message>
        <source>GeoJSON (*.geojson)</source>
        <translation>GeoJSON (*.geojson)</translation>
    </message>
</context>
<context>
    <name>defilade::HeightBox</name>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
</context>
<context>
    <name>defilade::HeightEditor</name>
    <message>
        <source>Height of %1</source>
        <translation>Hauteur&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>defilade::HeightTrial</name>
    <message>
        <source>View of the check&apos;s viewer</source>
        <translation>Vue de l’observateur du contrôle</translation>
    </message>
    <message>
        <source>View of the selected unit</source>
        <translation>Vue de l’unité sélectionnée</translation>
    </message>
    <message>
        <source>View of the line&apos;s viewer</source>
        <translation>Vue de l’observateur de la ligne</translation>
    </message>
    <message>
        <source>View of the map&apos;s viewers (%1)</source>
        <translation>Vue des observateurs de la carte (%1)</translation>
    </message>
</context>
<context>
    <name>defilade::HeightmapDialog</name>
    <message>
        <source>Export a heightmap</source>
        <translation>Exporter une carte de hauteurs</translation>
    </message>
    <message>
        <source>E&amp;ngine</source>
        <translation>&amp;Moteur</translation>
    </message>
    <message>
        <source>Any, with no padding</source>
        <translation>Quelconque, sans marge</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>F&amp;ormat</translation>
    </message>
    <message>
        <source>16-bit PNG</source>
        <translation>PNG 16 bits</translation>
    </message>
    <message>
        <source>16-bit RAW</source>
        <translation>RAW 16 bits</translation>
    </message>
    <message>
        <source>%L1 × %L2 samples, 10 m apart. Black is %L3 m and white is %L4 m.</source>
        <translation>%L1 × %L2 points, espacés de 10 m. Le noir vaut %L3 m et le blanc %L4 m.</translation>
    </message>
    <message>
        <source>The padding, shown here in blue, carries the map&apos;s edge on.</source>
        <translation>La marge, ici en bleu, prolonge le bord de la carte.</translation>
    </message>
    <message>
        <source>Beside it go a mask for each cover, the structures as JSON, and a sidecar with the scale, the row order and the settings to import it with.</source>
        <translation>S’y ajoutent un masque par couvert, les constructions en JSON, et un fichier annexe avec l’échelle, l’ordre des lignes et les réglages d’importation.</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Images PNG (*.png)</translation>
    </message>
    <message>
        <source>RAW heightmaps (*%1)</source>
        <translation>Cartes de hauteurs RAW (*%1)</translation>
    </message>
</context>
<context>
    <name>defilade::HeightsPanel</name>
    <message>
        <source>Now failing: %1.</source>
        <translation>Désormais en échec&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Now passing: %1.</source>
        <translation>Désormais réussi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Heights that block sight</source>
        <translation>Hauteurs qui masquent la vue</translation>
    </message>
    <message>
        <source>Other cover</source>
        <translation>Autres couverts</translation>
    </message>
</context>
<context>
    <name>defilade::HexLinePanel</name>
    <message>
        <source>Viewer</source>
        <translation>Observateur</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Swap viewer and target</source>
        <translation>Inverser observateur et cible</translation>
    </message>
    <message>
        <source>Remove hex sight line</source>
        <translation>Supprimer la ligne de vue d’hex</translation>
    </message>
    <message>
        <source>The ruling explained</source>
        <translation>Explication du verdict</translation>
    </message>
    <message>
        <source>%1&apos;s floor</source>
        <translation>%1&#xa0;: étage</translation>
    </message>
    <message>
        <source>Change floor</source>
        <translation>Changer d’étage</translation>
    </message>
    <message>
        <source>Move hex sight line</source>
        <translation>Déplacer la ligne de vue d’hex</translation>
    </message>
    <message>
        <source>Drag from the viewer to a target</source>
        <translation>Tirez de l’observateur à une cible</translation>
    </message>
    <message>
        <source>True sight at %1: %2</source>
        <translation>Vue réelle à %1 de haut&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>defilade::HexOverlay</name>
    <message>
        <source>There is not enough memory for the hex overlay.</source>
        <translation>La mémoire manque pour le calque d’hex.</translation>
    </message>
    <message>
        <source>No hex overlay</source>
        <translation>Aucun calque d’hex</translation>
    </message>
    <message>
        <source>Hex viewshed</source>
        <translation>Champ de vue par hex</translation>
    </message>
    <message>
        <source>Disagreement from the viewer</source>
        <translation>Désaccord depuis l’observateur</translation>
    </message>
    <message>
        <source>Disagreement over the board</source>
        <translation>Désaccord sur tout le plateau</translation>
    </message>
</context>
<context>
    <name>defilade::HexOverlayLayer</name>
    <message>
        <source>%1: %L2</source>
        <translation>%1&#xa0;: %L2</translation>
    </message>
    <message>
        <source>Hexes from %1</source>
        <translation>Hex depuis %1</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Dégagé</translation>
    </message>
    <message>
        <source>Hindered</source>
        <translation>Gêné</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>Aveugle</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqué</translation>
    </message>
    <message>
        <source>Blocked by both</source>
        <translation>Bloqué selon les deux</translation>
    </message>
    <message>
        <source>Clear only by %1</source>
        <translation>Dégagé seulement selon «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Clear by both</source>
        <translation>Dégagé selon les deux</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Up to %1%</source>
        <translation>Jusqu’à %1&#xa0;%</translation>
    </message>
    <message>
        <source>Hexes, by their lines that disagree</source>
        <translation>Hex, selon leurs lignes en désaccord</translation>
    </message>
    <message>
        <source>true sight</source>
        <translation>vue réelle</translation>
    </message>
    <message>
        <source>Whole board: %1% of lines disagree</source>
        <translation>Tout le plateau&#xa0;: %1&#xa0;% de lignes en désaccord</translation>
    </message>
    <message>
        <source>Whole board: about %1% of lines disagree</source>
        <translation>Tout le plateau&#xa0;: environ %1&#xa0;% de lignes en désaccord</translation>
    </message>
</context>
<context>
    <name>defilade::HexPalette</name>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Raise by a level</source>
        <translation>Monter d’un niveau</translation>
    </message>
    <message>
        <source>Lower by a level</source>
        <translation>Descendre d’un niveau</translation>
    </message>
    <message>
        <source>No depression</source>
        <translation>Pas de dépression</translation>
    </message>
    <message>
        <source>Set the level</source>
        <translation>Fixer le niveau</translation>
    </message>
    <message>
        <source>Level to paint</source>
        <translation>Niveau à peindre</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Hexsides</source>
        <translation>Côtés d’hex</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pente</translation>
    </message>
    <message>
        <source>Extreme Slope</source>
        <translation>Pente raide</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Lit</translation>
    </message>
    <message>
        <source>Follow the ground again</source>
        <translation>Suivre de nouveau le terrain</translation>
    </message>
    <message>
        <source>No wall or hedge</source>
        <translation>Ni mur ni haie</translation>
    </message>
    <message>
        <source>No slope</source>
        <translation>Pas de pente</translation>
    </message>
    <message>
        <source>No road</source>
        <translation>Pas de route</translation>
    </message>
    <message>
        <source>No channel</source>
        <translation>Pas de lit</translation>
    </message>
    <message>
        <source>Click a hexside, or drag along several. Between level hexes, begin just inside the lower one.</source>
        <translation>Cliquez sur un côté d’hex, ou glissez le long de plusieurs. Entre hex de même niveau, partez juste à l’intérieur de celui du bas.</translation>
    </message>
    <message>
        <source>Click a hexside, or drag along several.</source>
        <translation>Cliquez sur un côté d’hex, ou glissez le long de plusieurs.</translation>
    </message>
    <message>
        <source>Drag from hex to hex, or click a hexside.</source>
        <translation>Glissez d’hex en hex, ou cliquez sur un côté d’hex.</translation>
    </message>
    <message>
        <source>Drag over hexes to take the overrides off them and their sides.</source>
        <translation>Glissez sur des hex pour en retirer les retouches, côtés compris.</translation>
    </message>
    <message>
        <source>Drag over hexes, or Ctrl+click to fill a patch of like ones. A magenta diamond marks each override.</source>
        <translation>Glissez sur des hex, ou Ctrl+clic pour remplir une étendue d’hex semblables. Un losange magenta signale chaque retouche.</translation>
    </message>
</context>
<context>
    <name>defilade::HexPanel</name>
    <message>
        <source>Lay a hex board over the map, to judge sight by a board game&apos;s rules.</source>
        <translation>Posez un plateau à hexagones sur la carte, pour juger la vue selon les règles d’un jeu.</translation>
    </message>
    <message>
        <source>Show the map&apos;s hex board</source>
        <translation>Afficher le plateau de la carte</translation>
    </message>
    <message>
        <source>Show hex board</source>
        <translation>Afficher le plateau</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Peindre</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Derive</source>
        <translation>Déduire</translation>
    </message>
</context>
<context>
    <name>defilade::HexProfile</name>
    <message>
        <source>Levels along the hex sight line</source>
        <translation>Niveaux le long de la ligne de vue d’hex</translation>
    </message>
    <message>
        <source>Choose a rule set in the tool bar, press Y, and drag from hex to hex.</source>
        <translation>Choisissez des règles dans la barre d’outils, appuyez sur Y, puis tirez d’un hex à un autre.</translation>
    </message>
    <message>
        <source>Press Y, and drag from hex to hex.</source>
        <translation>Appuyez sur Y, puis tirez d’un hex à un autre.</translation>
    </message>
</context>
<context>
    <name>defilade::HexRayLayer</name>
    <message>
        <source>Hex sight line</source>
        <translation>Ligne de vue d’hex</translation>
    </message>
    <message>
        <source>Up-slope: %1</source>
        <translation>Haut de pente&#xa0;: %1</translation>
    </message>
    <message>
        <source>Hex crossed</source>
        <translation>Hex traversé</translation>
    </message>
    <message>
        <source>Hindrance</source>
        <translation>Gêne</translation>
    </message>
    <message>
        <source>Blind hex</source>
        <translation>Hex aveugle</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Obstacle</translation>
    </message>
</context>
<context>
    <name>defilade::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
</context>
<context>
    <name>defilade::KnobField</name>
    <message>
        <source>%</source>
        <translation>&#xa0;%</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Tout</translation>
    </message>
</context>
<context>
    <name>defilade::LayersPanel</name>
    <message>
        <source>Layers</source>
        <translation>Couches</translation>
    </message>
    <message>
        <source>Units and sight lines</source>
        <translation>Unités, lignes de vue</translation>
    </message>
    <message>
        <source>Structures</source>
        <translation>Constructions</translation>
    </message>
    <message>
        <source>Roads and tracks</source>
        <translation>Routes et pistes</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>Courbes de niveau</translation>
    </message>
    <message>
        <source>Hill shading</source>
        <translation>Estompage</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Couvert</translation>
    </message>
</context>
<context>
    <name>defilade::LiveBoard</name>
    <message>
        <source>There is not enough memory for the hex board.</source>
        <translation>La mémoire est insuffisante pour le plateau.</translation>
    </message>
</context>
<context>
    <name>defilade::LiveChecks</name>
    <message>
        <source>Add check</source>
        <translation>Ajouter un contrôle</translation>
    </message>
    <message>
        <source>The check was not added: %1</source>
        <translation>Le contrôle n’a pas été ajouté&#xa0;: %1</translation>
    </message>
    <message>
        <source>The check was not changed: %1</source>
        <translation>Le contrôle n’a pas été modifié&#xa0;: %1</translation>
    </message>
    <message>
        <source>Remove check</source>
        <translation>Supprimer le contrôle</translation>
    </message>
</context>
<context>
    <name>defilade::LiveMovement</name>
    <message>
        <source>There is no route: %1</source>
        <translation>Il n’y a pas d’itinéraire&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>defilade::LiveOverlay</name>
    <message>
        <source>Mark an area (M) or a road (W) to look from.</source>
        <translation>Marquez une zone (M) ou une route (W) d’où observer.</translation>
    </message>
    <message>
        <source>Place some units (T).</source>
        <translation>Placez des unités (T).</translation>
    </message>
    <message>
        <source>Place a unit (T), or draw a sight line (L).</source>
        <translation>Placez une unité (T), ou tracez une ligne de vue (L).</translation>
    </message>
</context>
<context>
    <name>defilade::LivePositions</name>
    <message>
        <source>There is no answer: %1.</source>
        <translation>Il n’y a pas de résultat&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Place unit</source>
        <translation>Placer une unité</translation>
    </message>
</context>
<context>
    <name>defilade::MainWindow</name>
    <message>
        <source>Features</source>
        <translation>Fonctions</translation>
    </message>
    <message>
        <source>The map is unchanged.</source>
        <translation>La carte est inchangée.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Couches</translation>
    </message>
    <message>
        <source>%1[*] – Defilade</source>
        <translation>%1[*] – Defilade</translation>
    </message>
    <message>
        <source>A battle-map editor and line-of-sight visualiser.</source>
        <translation>Un éditeur de cartes de bataille qui montre les lignes de vue.</translation>
    </message>
    <message>
        <source>Open the sample map.</source>
        <translation>Ouvrir la carte d’exemple.</translation>
    </message>
    <message>
        <source>The map to open.</source>
        <translation>La carte à ouvrir.</translation>
    </message>
</context>
<context>
    <name>defilade::Manual</name>
    <message>
        <source>Defilade manual</source>
        <translation>Manuel de Defilade</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
</context>
<context>
    <name>defilade::MapFiles</name>
    <message>
        <source>Defilade maps (*.defilade)</source>
        <translation>Cartes Defilade (*.defilade)</translation>
    </message>
    <message>
        <source>No recovery copy could be kept: %1</source>
        <translation>Aucune copie de secours n’a pu être conservée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Open map</source>
        <translation>Ouvrir une carte</translation>
    </message>
    <message>
        <source>“%1” is open in another window. Open a copy of it here?</source>
        <translation>«&#xa0;%1&#xa0;» est ouverte dans une autre fenêtre. En ouvrir une copie ici&#xa0;?</translation>
    </message>
    <message>
        <source>Opening the map…</source>
        <translation>Ouverture de la carte…</translation>
    </message>
    <message>
        <source>The map can&apos;t be opened.</source>
        <translation>Impossible d’ouvrir la carte.</translation>
    </message>
    <message>
        <source>Go back to the previous version</source>
        <translation>Revenir à la version précédente</translation>
    </message>
    <message>
        <source>This is the map as it was before the save of %1. Undo returns to your work.</source>
        <translation>Voici la carte telle qu’elle était avant l’enregistrement du %1. Annuler ramène à votre travail.</translation>
    </message>
    <message>
        <source>The map&apos;s file has been moved or deleted. Saving writes it again.</source>
        <translation>Le fichier de la carte a été déplacé ou supprimé. Enregistrer le recrée.</translation>
    </message>
    <message>
        <source>Reload from disk</source>
        <translation>Recharger depuis le disque</translation>
    </message>
    <message>
        <source>The map&apos;s file has changed on disk. Reloading can be undone.</source>
        <translation>Le fichier de la carte a changé sur le disque. Le rechargement peut être annulé.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>Defilade stopped with unsaved work on “%1”, kept at %2. Open that work now?</source>
        <translation>Defilade s’est arrêté avec un travail non enregistré sur «&#xa0;%1&#xa0;», conservé le %2. Ouvrir ce travail maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>The work can&apos;t be recovered.</source>
        <translation>Impossible de récupérer le travail.</translation>
    </message>
    <message>
        <source>“%1” has changed on disk since it was opened here. Save over those changes?</source>
        <translation>«&#xa0;%1&#xa0;» a changé sur le disque depuis son ouverture ici. Écraser ces changements&#xa0;?</translation>
    </message>
    <message>
        <source>Save map</source>
        <translation>Enregistrer la carte</translation>
    </message>
    <message>
        <source>“%1” is open in another window. Save over it all the same?</source>
        <translation>«&#xa0;%1&#xa0;» est ouverte dans une autre fenêtre. L’écraser quand même&#xa0;?</translation>
    </message>
    <message>
        <source>Saving the map…</source>
        <translation>Enregistrement de la carte…</translation>
    </message>
    <message>
        <source>The map was not saved. It is still open, and any earlier file is unharmed.</source>
        <translation>La carte n’a pas été enregistrée. Elle reste ouverte, et tout fichier antérieur est intact.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
</context>
<context>
    <name>defilade::MovementLayer</name>
    <message>
        <source>Nothing more</source>
        <translation>Rien de plus</translation>
    </message>
    <message>
        <source>Going</source>
        <translation>Praticabilité</translation>
    </message>
    <message>
        <source>Bog risk</source>
        <translation>Enlisement</translation>
    </message>
    <message>
        <source>Ground in reach</source>
        <translation>Terrain accessible</translation>
    </message>
    <message>
        <source>What the enemy sees</source>
        <translation>Vues de l’ennemi</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Route, hidden</source>
        <translation>Itinéraire, masqué</translation>
    </message>
    <message>
        <source>Route, seen</source>
        <translation>Itinéraire, vu</translation>
    </message>
    <message>
        <source>%L1 km/h</source>
        <translation>%L1 km/h</translation>
    </message>
    <message>
        <source>Grade over %L1%</source>
        <translation>Pente de plus de %L1&#xa0;%</translation>
    </message>
    <message>
        <source>Barred</source>
        <translation>Infranchissable</translation>
    </message>
    <message>
        <source>%L1% a cell</source>
        <translation>%L1&#xa0;% par cellule</translation>
    </message>
    <message>
        <source>The vehicle is seen</source>
        <translation>Le véhicule est vu</translation>
    </message>
    <message>
        <source>bog risk %L1%</source>
        <translation>risque d’enlisement %L1&#xa0;%</translation>
    </message>
    <message>
        <source>%1, bogs %L2%</source>
        <translation>%1, enlisement %L2&#xa0;%</translation>
    </message>
</context>
<context>
    <name>defilade::MovementPage</name>
    <message>
        <source>After rain</source>
        <translation>Après la pluie</translation>
    </message>
    <message>
        <source>Exposed stretches</source>
        <translation>Tronçons à découvert</translation>
    </message>
    <message>
        <source>In sight at</source>
        <translation>En vue à</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Minutes of driving</source>
        <translation>Minutes de route</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>From the fastest route to the most hidden</source>
        <translation>De l’itinéraire le plus rapide au plus masqué</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Clear route</source>
        <translation>Effacer l’itinéraire</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Itinéraire</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Ennemi</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Véhicule</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Masqué</translation>
    </message>
    <message>
        <source>Change vehicle</source>
        <translation>Changer de véhicule</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Pluie</translation>
    </message>
    <message>
        <source>Fast or hidden</source>
        <translation>Rapide ou masqué</translation>
    </message>
    <message>
        <source>Take Route, and click where the vehicle starts.</source>
        <translation>Prenez Itinéraire, et cliquez au départ du véhicule.</translation>
    </message>
    <message>
        <source>Take Route, and drag from the start to the goal.</source>
        <translation>Prenez Itinéraire, et tirez du départ à l’arrivée.</translation>
    </message>
    <message>
        <source>Take Enemy, and click its observers, for a covered approach.</source>
        <translation>Prenez Ennemi, et placez ses observateurs, pour un cheminement défilé.</translation>
    </message>
    <message>
        <source>The map&apos;s units are the enemy</source>
        <translation>Les unités sont l’ennemi</translation>
    </message>
    <message>
        <source>Use the units as observers</source>
        <translation>Prendre les unités comme observateurs</translation>
    </message>
</context>
<context>
    <name>defilade::NewMapDialog</name>
    <message>
        <source>New map</source>
        <translation>Nouvelle carte</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Taille</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plat</translation>
    </message>
    <message>
        <source>Rolling hills</source>
        <translation>Collines</translation>
    </message>
    <message>
        <source>Valleys</source>
        <translation>Vallées</translation>
    </message>
    <message>
        <source>Ridges</source>
        <translation>Crêtes</translation>
    </message>
    <message>
        <source>Mesas</source>
        <translation>Mesas</translation>
    </message>
    <message>
        <source>&amp;Land</source>
        <translation>&amp;Paysage</translation>
    </message>
    <message>
        <source>Lowest ground</source>
        <translation>Point le plus bas</translation>
    </message>
    <message>
        <source>Hills rise by</source>
        <translation>Hauteur des collines</translation>
    </message>
    <message>
        <source>From hill to hill</source>
        <translation>Écart entre collines</translation>
    </message>
    <message>
        <source>Open ground, in cells of 10 m.</source>
        <translation>Terrain nu, en cellules de 10 m.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Making the map…</source>
        <translation>Création de la carte…</translation>
    </message>
    <message>
        <source>The map can&apos;t be made.</source>
        <translation>Impossible de créer la carte.</translation>
    </message>
</context>
<context>
    <name>defilade::OfferBar</name>
    <message>
        <source>No, thanks</source>
        <translation>Non, merci</translation>
    </message>
</context>
<context>
    <name>defilade::OverlayPanel</name>
    <message>
        <source>Spotting</source>
        <translation>Repérage</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Illimitée</translation>
    </message>
    <message>
        <source>All round</source>
        <translation>Tous azimuts</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Calque</translation>
    </message>
    <message>
        <source>The whole map</source>
        <translation>Toute la carte</translation>
    </message>
    <message>
        <source>The roads</source>
        <translation>Les routes</translation>
    </message>
    <message>
        <source>The marked area</source>
        <translation>La zone marquée</translation>
    </message>
    <message>
        <source>facing </source>
        <translation>vers </translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Shade by spotting factor</source>
        <translation>Teinter selon le facteur de repérage</translation>
    </message>
    <message>
        <source>Shades what is seen by its spotting factor: how well cover and structures conceal a unit there.</source>
        <translation>Teinte ce qui est vu selon son facteur de repérage&#xa0;: à quel point couvert et constructions y dissimulent une unité.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>Secteur</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Depuis</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Tous les</translation>
    </message>
    <message>
        <source>Viewer</source>
        <translation>Observateur</translation>
    </message>
    <message>
        <source>Range and sector</source>
        <translation>Portée et secteur</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The map has no roads.</source>
        <translation>La carte n’a pas de routes.</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Orientation</translation>
    </message>
</context>
<context>
    <name>defilade::PalettePanel</name>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Couvert</translation>
    </message>
    <message>
        <source>Structures</source>
        <translation>Constructions</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
</context>
<context>
    <name>defilade::PlanView</name>
    <message>
        <source>Plan view</source>
        <translation>Vue en plan</translation>
    </message>
</context>
<context>
    <name>defilade::PositionsLayer</name>
    <message>
        <source>Hull-down search</source>
        <translation>Recherche de défilement</translation>
    </message>
    <message>
        <source>%1: hull-down to %2</source>
        <translation>%1&#xa0;: caisse défilée face à %2</translation>
    </message>
    <message>
        <source>Hull-down to the threat</source>
        <translation>Caisse défilée face à la menace</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>En totalité</translation>
    </message>
</context>
<context>
    <name>defilade::PositionsPage</name>
    <message>
        <source>Positions</source>
        <translation>Positions</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Hull-down</source>
        <translation>Caisse défilée</translation>
    </message>
    <message>
        <source>Can fire</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Recul</translation>
    </message>
    <message>
        <source>Put the vehicle there</source>
        <translation>Y placer le véhicule</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Clear search</source>
        <translation>Effacer la recherche</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Menace</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Véhicule</translation>
    </message>
    <message>
        <source>Types…</source>
        <translation>Types…</translation>
    </message>
    <message>
        <source>Change vehicle</source>
        <translation>Changer de véhicule</translation>
    </message>
    <message>
        <source>Take Threat, and mark where the enemy may be: click a cell, or drag along a road or over an area.</source>
        <translation>Prenez Menace, et marquez où peut être l’ennemi&#xa0;: cliquez sur une cellule, ou glissez le long d’une route ou sur une zone.</translation>
    </message>
    <message>
        <source>Take Search, and drag over the ground that the vehicle may use.</source>
        <translation>Prenez Chercher, et glissez sur le terrain que le véhicule peut utiliser.</translation>
    </message>
    <message>
        <source>No cell of the area is hull-down to the threat.</source>
        <translation>Aucune cellule de la zone ne défile la caisse face à la menace.</translation>
    </message>
    <message>
        <source>The shares are of %L1 cells spread over the threat.</source>
        <translation>Les parts portent sur %L1 cellules réparties sur la menace.</translation>
    </message>
    <message>
        <source>Click a position to see how its gun bears.</source>
        <translation>Cliquez sur une position pour voir ce que bat son canon.</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
</context>
<context>
    <name>defilade::Preview</name>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
</context>
<context>
    <name>defilade::PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Export a PDF</source>
        <translation>Exporter un PDF</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>Exporter une image</translation>
    </message>
    <message>
        <source>Export an SVG drawing</source>
        <translation>Exporter un dessin SVG</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>&amp;Size by</source>
        <translation>&amp;Taille selon</translation>
    </message>
    <message>
        <source>Hex size</source>
        <translation>Taille d’hex</translation>
    </message>
    <message>
        <source>Map scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Fitting one page</source>
        <translation>Ajustée à une page</translation>
    </message>
    <message>
        <source>&amp;Hex size</source>
        <translation>Taille d’&amp;hex</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Across the flats</source>
        <translation>De côté à côté</translation>
    </message>
    <message>
        <source>&amp;Map scale</source>
        <translation>É&amp;chelle</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>&amp;Papier</translation>
    </message>
    <message>
        <source>One sheet, as large as needed</source>
        <translation>Une feuille, aussi grande qu’il faut</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>A3</source>
        <translation>A3</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>&amp;Orientation</source>
        <translation>&amp;Orientation</translation>
    </message>
    <message>
        <source>Whichever needs less</source>
        <translation>La plus économe</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Portrait</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Paysage</translation>
    </message>
    <message>
        <source>O&amp;verlap</source>
        <translation>Recou&amp;vrement</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>&amp;Résolution</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> ppp</translation>
    </message>
    <message>
        <source>Of the ground&apos;s colours and shading. Lines and text are sharp at any size.</source>
        <translation>Des couleurs et de l’estompage du terrain. Traits et textes sont nets à toute taille.</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>Large&amp;ur</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <extracomment>%1 is the field in which the number is typed</extracomment>
        <translation>Page %1 sur %2</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documents PDF (*.pdf)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Images PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>Dessins SVG (*.svg)</translation>
    </message>
    <message>
        <source>The map measures %L1 × %L2 mm.</source>
        <translation>La carte mesure %L1 × %L2 mm.</translation>
    </message>
    <message>
        <source>The picture is %L1 × %L2 pixels.</source>
        <translation>L’image fait %L1 × %L2 pixels.</translation>
    </message>
    <message>
        <source>It is on one page of %L1 × %L2 mm.</source>
        <translation>Elle tient sur une page de %L1 × %L2 mm.</translation>
    </message>
    <message>
        <source>It takes %L1 × %L2 sheets, after a page with their index and the legend.</source>
        <translation>Elle occupe %L1 × %L2 feuilles, après une page avec le tableau d’assemblage et la légende.</translation>
    </message>
    <message>
        <source>It takes %L1 × %L2 sheets.</source>
        <translation>Elle occupe %L1 × %L2 feuilles.</translation>
    </message>
    <message>
        <source>Print it at 100%, and not fitted to the page.</source>
        <translation>Imprimez à 100&#xa0;%, sans ajuster à la page.</translation>
    </message>
    <message>
        <source>The map was not printed.</source>
        <translation>La carte n’a pas été imprimée.</translation>
    </message>
    <message>
        <source>The printer&apos;s paper is %L1 × %L2 mm, which is too small for these pages. Choose the same paper and orientation in both dialogs.</source>
        <translation>Le papier de l’imprimante fait %L1 × %L2 mm, trop peu pour ces pages. Choisissez le même papier et la même orientation dans les deux boîtes de dialogue.</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Impression…</translation>
    </message>
    <message>
        <source>Pages printed: %L1</source>
        <translation>Pages imprimées&#xa0;: %L1</translation>
    </message>
    <message>
        <source>First use Hexes ▸ New Board</source>
        <translation>Choisissez d’abord Hex ▸ Nouveau plateau</translation>
    </message>
</context>
<context>
    <name>defilade::ProfileChart</name>
    <message>
        <source>Profile of the sight line</source>
        <translation>Profil de la ligne de vue</translation>
    </message>
    <message>
        <source>Press L and drag on the map to draw a sight line. Its profile shows here.</source>
        <translation>Appuyez sur L et tirez une ligne de vue sur la carte. Son profil s’affiche ici.</translation>
    </message>
    <message>
        <source>Seen above %1</source>
        <translation>Visible dès %1</translation>
    </message>
    <message>
        <source>All seen</source>
        <translation>Tout est visible</translation>
    </message>
</context>
<context>
    <name>defilade::RebakeDialog</name>
    <message>
        <source>Only inside the marked area. Everything else stays as it is.</source>
        <translation>Seulement dans la zone marquée. Tout le reste est conservé.</translation>
    </message>
    <message>
        <source>Over the whole map. To keep some of your work, mark an area (M) first.</source>
        <translation>Sur toute la carte. Pour garder une partie de votre travail, marquez d’abord une zone (M).</translation>
    </message>
    <message>
        <source>Replace the &amp;ground</source>
        <translation>Remplacer le &amp;relief</translation>
    </message>
    <message>
        <source>Replace the c&amp;over, roads and structures</source>
        <translation>Remplacer &amp;couvert, routes et constructions</translation>
    </message>
    <message>
        <source>Bake again</source>
        <translation>Regénérer</translation>
    </message>
    <message>
        <source>Add an elevation file first.</source>
        <translation>Ajoutez d’abord un fichier d’altitude.</translation>
    </message>
    <message>
        <source>Add a file of features first.</source>
        <translation>Ajoutez d’abord un fichier d’objets.</translation>
    </message>
</context>
<context>
    <name>defilade::RecipeForm</name>
    <message>
        <source>EPSG code</source>
        <translation>Code EPSG</translation>
    </message>
    <message>
        <source>&amp;Lower the ground under groves and villages</source>
        <translation>Abai&amp;sser le sol sous bosquets et villages</translation>
    </message>
    <message>
        <source>Cut &amp;watercourses down by</source>
        <translation>Creuser les cours d’ea&amp;u de</translation>
    </message>
    <message>
        <source>Depth of watercourses</source>
        <translation>Profondeur des cours d’eau</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>&amp;Add Files…</source>
        <translation>Ajouter des &amp;fichiers…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>Retir&amp;er</translation>
    </message>
    <message>
        <source>Heights are free from &lt;a href=&apos;https://portal.opentopography.org&apos;&gt;OpenTopography&lt;/a&gt; (Copernicus 30 m), and features from &lt;a href=&apos;https://download.geofabrik.de&apos;&gt;Geofabrik&lt;/a&gt; or &lt;a href=&apos;https://extract.bbbike.org&apos;&gt;BBBike&lt;/a&gt; (.osm.pbf).</source>
        <translation>Les altitudes sont gratuites sur &lt;a href=&apos;https://portal.opentopography.org&apos;&gt;OpenTopography&lt;/a&gt; (Copernicus 30 m), et les objets sur &lt;a href=&apos;https://download.geofabrik.de&apos;&gt;Geofabrik&lt;/a&gt; ou &lt;a href=&apos;https://extract.bbbike.org&apos;&gt;BBBike&lt;/a&gt; (.osm.pbf).</translation>
    </message>
    <message>
        <source>4326 for latitude and longitude</source>
        <translation>4326 pour latitude et longitude</translation>
    </message>
    <message>
        <source>As the files say, or metres</source>
        <translation>Selon les fichiers, sinon mètres</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Mètres</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Pieds</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Detailed</source>
        <translation>Détaillées</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Modifier…</translation>
    </message>
    <message>
        <source>SRTM and Copernicus heights include treetops and roofs, which would otherwise count twice.</source>
        <translation>Les altitudes SRTM et Copernicus incluent cimes et toits, qui sinon compteraient deux fois.</translation>
    </message>
    <message>
        <source>Heights 30 m apart can&apos;t show how deep a wadi is.</source>
        <translation>Des altitudes espacées de 30 m ne montrent pas la profondeur d’un oued.</translation>
    </message>
    <message>
        <source>Who made the elevation data</source>
        <translation>Auteur des données d’altitude</translation>
    </message>
    <message>
        <source>&amp;Heights in</source>
        <translation>A&amp;ltitudes en</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>&amp;Buildings</source>
        <translation>&amp;Bâtiments</translation>
    </message>
    <message>
        <source>Cre&amp;dit</source>
        <translation>Cré&amp;dit</translation>
    </message>
    <message>
        <source>Choose elevation and feature files</source>
        <translation>Choisir les fichiers d’altitude et d’objets</translation>
    </message>
    <message>
        <source>Elevation and features (*.tif *.tiff *.hgt *.hgt.zip *.dt0 *.dt1 *.dt2 *.asc *.pbf *.osm *.osm.gz *.osm.bz2 *.geojson *.json *.gpkg *.shp);;All files (*)</source>
        <translation>Altitude et objets (*.tif *.tiff *.hgt *.hgt.zip *.dt0 *.dt1 *.dt2 *.asc *.pbf *.osm *.osm.gz *.osm.bz2 *.geojson *.json *.gpkg *.shp);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Features: %1</source>
        <translation>Objets&#xa0;: %1</translation>
    </message>
    <message>
        <source>Elevation: %1</source>
        <translation>Altitude&#xa0;: %1</translation>
    </message>
    <message>
        <source>My own</source>
        <translation>Les miennes</translation>
    </message>
</context>
<context>
    <name>defilade::ReliefDialog</name>
    <message>
        <source>Export a picture of the relief</source>
        <translation>Exporter une image du relief</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>Large&amp;ur</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Hauteur</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>&amp;Caméra</translation>
    </message>
    <message>
        <source>As in the relief view</source>
        <translation>Comme dans la vue en relief</translation>
    </message>
    <message>
        <source>Over the whole map</source>
        <translation>Sur toute la carte</translation>
    </message>
    <message>
        <source>&amp;Facing</source>
        <translation>A&amp;zimut</translation>
    </message>
    <message>
        <source>&amp;Looking down</source>
        <translation>&amp;Plongée</translation>
    </message>
    <message>
        <source>E&amp;xaggeration</source>
        <translation>E&amp;xagération</translation>
    </message>
    <message>
        <source>Groves, villages and structures stand at the heights that block sight.</source>
        <translation>Bosquets, villages et constructions ont les hauteurs qui masquent la vue.</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Images PNG (*.png)</translation>
    </message>
</context>
<context>
    <name>defilade::ReliefPane</name>
    <message>
        <source>Orbit</source>
        <translation>Orbite</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>Vue de dessus</translation>
    </message>
    <message>
        <source>Through the viewer&apos;s sight</source>
        <translation>Par le viseur de l’observateur</translation>
    </message>
    <message>
        <source>From the target&apos;s end</source>
        <translation>Depuis la cible</translation>
    </message>
    <message>
        <source>Vertical exaggeration</source>
        <translation>Exagération verticale</translation>
    </message>
    <message>
        <source>Heights × %L1</source>
        <translation>Hauteurs × %L1</translation>
    </message>
    <message>
        <source>The relief view needs OpenGL 3.3, which this computer&apos;s graphics driver doesn&apos;t provide.

The plan view and everything else work as usual.</source>
        <translation>La vue en relief demande OpenGL 3.3, que le pilote graphique de cet ordinateur ne fournit pas.

La vue en plan et tout le reste fonctionnent normalement.</translation>
    </message>
</context>
<context>
    <name>defilade::ReliefView</name>
    <message>
        <source>Relief view</source>
        <translation>Vue en relief</translation>
    </message>
</context>
<context>
    <name>defilade::RulesDialog</name>
    <message>
        <source>Bake rules (*.json)</source>
        <translation>Règles de génération (*.json)</translation>
    </message>
    <message>
        <source>Bake rules</source>
        <translation>Règles de génération</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>As</source>
        <translation>En tant que</translation>
    </message>
    <message>
        <source>Paints</source>
        <translation>Peint</translation>
    </message>
    <message>
        <source>Width, m</source>
        <translation>Largeur, m</translation>
    </message>
    <message>
        <source>Like</source>
        <translation>Comme</translation>
    </message>
    <message>
        <source>Height, m</source>
        <translation>Hauteur, m</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>&amp;Add Rule</source>
        <translation>A&amp;jouter une règle</translation>
    </message>
    <message>
        <source>&amp;Remove Rule</source>
        <translation>&amp;Retirer la règle</translation>
    </message>
    <message>
        <source>&amp;Load…</source>
        <translation>&amp;Charger…</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>The first rule that fits a feature is used, and later lines lie over earlier ones. A rule with no values fits any. To paint a new cover, name it, say which one it is like, and give what differs.</source>
        <translation>La première règle qui convient à un objet s’applique, et les lignes suivantes recouvrent les précédentes. Une règle sans valeurs convient à toutes. Pour peindre un nouveau couvert, nommez-le, dites auquel il ressemble, et indiquez ce qui diffère.</translation>
    </message>
    <message>
        <source>area</source>
        <translation>surface</translation>
    </message>
    <message>
        <source>line</source>
        <translation>ligne</translation>
    </message>
    <message>
        <source>settlement</source>
        <translation>localité</translation>
    </message>
    <message>
        <source>building</source>
        <translation>bâtiment</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>mur</translation>
    </message>
    <message>
        <source>rule %1</source>
        <translation>règle %1</translation>
    </message>
    <message>
        <source>These rules can&apos;t be used.</source>
        <translation>Ces règles sont inutilisables.</translation>
    </message>
    <message>
        <source>Load bake rules</source>
        <translation>Charger des règles de génération</translation>
    </message>
    <message>
        <source>The rules can&apos;t be loaded.</source>
        <translation>Impossible de charger les règles.</translation>
    </message>
    <message>
        <source>Save bake rules</source>
        <translation>Enregistrer les règles de génération</translation>
    </message>
    <message>
        <source>The rules were not saved.</source>
        <translation>Les règles n’ont pas été enregistrées.</translation>
    </message>
</context>
<context>
    <name>defilade::Session</name>
    <message>
        <source>Remove sight line</source>
        <translation>Supprimer la ligne de vue</translation>
    </message>
    <message>
        <source>Remove unit</source>
        <translation>Supprimer l’unité</translation>
    </message>
    <message>
        <source>Remove line</source>
        <translation>Supprimer la ligne</translation>
    </message>
    <message>
        <source>Remove place name</source>
        <translation>Supprimer le toponyme</translation>
    </message>
    <message>
        <source>Remove contour</source>
        <translation>Supprimer la courbe</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n structure(s)</source>
        <translation>
            <numerusform>Supprimer la construction</numerusform>
            <numerusform>Supprimer %n constructions</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the marked area</source>
        <translation>Vider la zone marquée</translation>
    </message>
</context>
<context>
    <name>defilade::ShellPage</name>
    <message>
        <source>Take Fire HE and click a building, wall or bridge: each click is one round. To put teams in one first, select it (V).</source>
        <translation>Prenez Tirer un OE et cliquez sur un bâtiment, un mur ou un pont&#xa0;: chaque clic est un obus explosif. Pour y placer d’abord des équipes, sélectionnez-le (V).</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Effectif</translation>
    </message>
    <message>
        <source>Suppression</source>
        <translation>Neutralisation</translation>
    </message>
    <message>
        <source>One round</source>
        <translation>Un obus</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Réparer</translation>
    </message>
    <message>
        <source>Add team</source>
        <translation>Ajouter une équipe</translation>
    </message>
    <message>
        <source>Remove team</source>
        <translation>Retirer l’équipe</translation>
    </message>
    <message>
        <source>Fire HE</source>
        <translation>Tirer un OE</translation>
    </message>
    <message>
        <source>Repair all</source>
        <translation>Tout réparer</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>Rename team</source>
        <translation>Renommer l’équipe</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Vehicles cross it at road speed.</source>
        <translation>Les véhicules le franchissent à la vitesse sur route.</translation>
    </message>
    <message>
        <source>Vehicles must take the ground under it.</source>
        <translation>Les véhicules doivent passer par le terrain en dessous.</translation>
    </message>
    <message>
        <source>Occupants are spared %1 of the effect of fire.</source>
        <translation>Les occupants échappent à %1 de l’effet du feu.</translation>
    </message>
    <message>
        <source>It fell on its teams: each lost %1 of its strength. The ruin gives no cover.</source>
        <translation>Il s’est effondré sur ses équipes&#xa0;: chacune a perdu %1 de son effectif. La ruine n’abrite pas.</translation>
    </message>
    <message>
        <source>It no longer blocks sight, gives cover or bars vehicles here.</source>
        <translation>Ici, il ne masque plus la vue, n’abrite plus et n’arrête plus les véhicules.</translation>
    </message>
</context>
<context>
    <name>defilade::SightLinePanel</name>
    <message>
        <source>Sight line</source>
        <translation>Ligne de vue</translation>
    </message>
    <message>
        <source>Pin sight line</source>
        <translation>Épingler la ligne de vue</translation>
    </message>
    <message>
        <source>Swap viewer and target</source>
        <translation>Inverser observateur et cible</translation>
    </message>
    <message>
        <source>Remove sight line</source>
        <translation>Supprimer la ligne de vue</translation>
    </message>
    <message>
        <source>Save as a check</source>
        <translation>Enregistrer comme contrôle</translation>
    </message>
    <message>
        <source>Viewer</source>
        <translation>Observateur</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>%1 height</source>
        <translation>%1&#xa0;: hauteur</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Contrôle</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
</context>
<context>
    <name>defilade::SitePicker</name>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
</context>
<context>
    <name>defilade::SizeFields</name>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source> km</source>
        <translation> km</translation>
    </message>
</context>
<context>
    <name>defilade::StatusLine</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>in ruins</source>
        <translation>en ruine</translation>
    </message>
</context>
<context>
    <name>defilade::TeamsLayer</name>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message numerus="yes">
        <source>%n team(s), suppression %1</source>
        <translation>
            <numerusform>%n équipe, neutralisation %1</numerusform>
            <numerusform>%n équipes, neutralisation %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>defilade::ToolOptions</name>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>defilade::Toolbox</name>
    <message>
        <source>&amp;Select and Sight</source>
        <translation>&amp;Sélection et vue</translation>
    </message>
    <message>
        <source>&amp;Paint and Build</source>
        <translation>&amp;Peinture et construction</translation>
    </message>
    <message>
        <source>&amp;Lines and Tracing</source>
        <translation>&amp;Lignes et décalque</translation>
    </message>
    <message>
        <source>&amp;Ground</source>
        <translation>&amp;Relief</translation>
    </message>
    <message>
        <source>&amp;Mark and Reuse</source>
        <translation>&amp;Marquage et réemploi</translation>
    </message>
    <message>
        <source>The map is unchanged: %1.</source>
        <translation>La carte est inchangée&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>defilade::UnitTypesDialog</name>
    <message>
        <source>Vehicle</source>
        <translation>Véhicule</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove unit type</source>
        <translation>Retirer le type d’unité</translation>
    </message>
    <message>
        <source>Unit Types</source>
        <translation>Types d’unité</translation>
    </message>
    <message>
        <source>Unit types</source>
        <translation>Types d’unité</translation>
    </message>
    <message>
        <source>Whatever is of this type becomes a tank.</source>
        <translation>Tout ce qui est de ce type devient un char.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>The historical tanks&apos; figures are approximate, and their speeds are across open country.</source>
        <translation>Les valeurs des chars historiques sont approximatives, et leurs vitesses valent en tout-terrain.</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Hauteur totale</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Hauteur d’œil</translation>
    </message>
    <message>
        <source>Hull top</source>
        <translation>Haut de caisse</translation>
    </message>
    <message>
        <source>Gun height</source>
        <translation>Hauteur du canon</translation>
    </message>
    <message>
        <source>Gun depression</source>
        <translation>Site négatif</translation>
    </message>
    <message>
        <source>Gun elevation</source>
        <translation>Site positif</translation>
    </message>
    <message>
        <source>Speed in the open</source>
        <translation>Vitesse en terrain nu</translation>
    </message>
    <message>
        <source> km/h</source>
        <translation> km/h</translation>
    </message>
    <message>
        <source>Steepest grade</source>
        <translation>Pente maximale</translation>
    </message>
    <message>
        <source>%</source>
        <translation>&#xa0;%</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>A Copy of This Type</source>
        <translation>Une copie de ce type</translation>
    </message>
    <message>
        <source>Add unit type</source>
        <translation>Ajouter un type d’unité</translation>
    </message>
    <message>
        <source>The type was not added.</source>
        <translation>Le type n’a pas été ajouté.</translation>
    </message>
    <message>
        <source>Change unit type</source>
        <translation>Changer le type d’unité</translation>
    </message>
</context>
<context>
    <name>defilade::VassalDialog</name>
    <message>
        <source>Export a VASSAL module</source>
        <translation>Exporter un module VASSAL</translation>
    </message>
    <message>
        <source>&amp;Hex size</source>
        <translation>Taille d’&amp;hex</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Across the flats</source>
        <translation>De côté à côté</translation>
    </message>
    <message>
        <source>The board is %L1 × %L2 pixels. Pieces snap to its hexes and report their numbers, and the LOS thread counts the range.</source>
        <translation>Le plateau fait %L1 × %L2 pixels. Les pions s’aimantent à ses hex et en annoncent le numéro, et le fil de LdV compte la portée.</translation>
    </message>
    <message>
        <source>The map has no hex board, so the module gets hexes of %L1 m.</source>
        <translation>La carte n’a pas de plateau&#xa0;: le module reçoit donc des hex de %L1 m.</translation>
    </message>
    <message>
        <source>Numbers past 99 are written with a point, as 100.05, which VASSAL can follow.</source>
        <translation>Les numéros au-delà de 99 s’écrivent avec un point, comme 100.05, ce que VASSAL sait suivre.</translation>
    </message>
    <message>
        <source>VASSAL modules (*.vmod)</source>
        <translation>Modules VASSAL (*.vmod)</translation>
    </message>
</context>
<context>
    <name>defilade::WelcomePage</name>
    <message>
        <source>Draw a battle map, and see what can be seen on it.</source>
        <translation>Dessinez une carte de bataille, et voyez ce qu’on y voit.</translation>
    </message>
    <message>
        <source>Explore the sample</source>
        <translation>Explorer l’exemple</translation>
    </message>
    <message>
        <source>A village, a wadi, and a tank hull-down on a ridge.</source>
        <translation>Un village, un oued, un char défilé sur une crête.</translation>
    </message>
    <message>
        <source>New map</source>
        <translation>Nouvelle carte</translation>
    </message>
    <message>
        <source>Start from flat, open ground.</source>
        <translation>Partir d’un terrain plat et nu.</translation>
    </message>
    <message>
        <source>New from real ground</source>
        <translation>Nouvelle carte d’un terrain réel</translation>
    </message>
    <message>
        <source>Start from downloaded data of a real place.</source>
        <translation>Partir des données téléchargées d’un lieu réel.</translation>
    </message>
    <message>
        <source>Open a map</source>
        <translation>Ouvrir une carte</translation>
    </message>
    <message>
        <source>Carry on with a saved one.</source>
        <translation>Reprendre une carte enregistrée.</translation>
    </message>
    <message>
        <source>Recent maps</source>
        <translation>Cartes récentes</translation>
    </message>
</context>
<context>
    <name>defilade::Workspace</name>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Calque</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>Hauteurs</translation>
    </message>
    <message>
        <source>Sight line</source>
        <translation>Ligne de vue</translation>
    </message>
</context>
</TS>
