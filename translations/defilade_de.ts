<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Archive</name>
    <message>
        <source>there is not enough memory to pack the file</source>
        <translation>der Speicher reicht nicht, um die Datei zu packen</translation>
    </message>
    <message>
        <source>its end is missing or corrupt</source>
        <translation>ihr Ende fehlt oder ist beschädigt</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB</source>
        <translation>%1 überschreitet die Grenze von %2 MB</translation>
    </message>
    <message>
        <source>%1 is corrupt</source>
        <translation>%1 ist beschädigt</translation>
    </message>
</context>
<context>
    <name>AreaTools</name>
    <message>
        <source>Shift adds, Ctrl subtracts, and Esc clears.</source>
        <translation>Umschalt fügt hinzu, Strg zieht ab, Esc hebt auf.</translation>
    </message>
    <message>
        <source>Mark rectangle</source>
        <translation>Rechteck markieren</translation>
    </message>
    <message>
        <source>Drag to mark an area.</source>
        <translation>Ziehen markiert einen Bereich.</translation>
    </message>
    <message>
        <source>Mark by lasso</source>
        <translation>Mit Lasso markieren</translation>
    </message>
    <message>
        <source>Drag round an area to mark it.</source>
        <translation>Umfahren markiert einen Bereich.</translation>
    </message>
    <message>
        <source>Mark by cover</source>
        <translation>Nach Bedeckung markieren</translation>
    </message>
    <message>
        <source>Click to mark a patch of one cover, or a road.</source>
        <translation>Ein Klick markiert eine Fläche gleicher Bedeckung oder eine Straße.</translation>
    </message>
</context>
<context>
    <name>Asking</name>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>„%1“ ist schon vorhanden. Ersetzen?</translation>
    </message>
</context>
<context>
    <name>AslRules</name>
    <message>
        <source>%1 is up-slope: level %2, +¾ for the slope that the line leaves by, is %3.</source>
        <translation>%1 liegt hangaufwärts: Stufe %2, +¾ für den Hang, über den die Linie austritt, ergibt %3.</translation>
    </message>
    <message>
        <source>A bridge&apos;s deck and the space beneath it don&apos;t see each other.</source>
        <translation>Zwischen der Fahrbahn einer Brücke und dem Raum darunter besteht keine Sicht.</translation>
    </message>
    <message>
        <source>In one hex, only floors up to one apart see each other.</source>
        <translation>Im selben Hexfeld besteht Sicht nur bis zum nächsten Stockwerk.</translation>
    </message>
    <message>
        <source>%1 is in a depression, and the line keeps to its channel.</source>
        <translation>%1 liegt in einer Senke, und die Linie folgt ihrer Rinne.</translation>
    </message>
    <message>
        <source>range %1</source>
        <translation>Entfernung %1</translation>
    </message>
    <message>
        <source>range %1, -%2 along the channel</source>
        <translation>Entfernung %1, -%2 entlang der Rinne</translation>
    </message>
    <message>
        <source>%1 is in a depression: at %2, the other end must be %3 above its bottom, and %4 is %5 above: blocked.</source>
        <translation>%1 liegt in einer Senke: Bei %2 muss das andere Ende %3 über ihrer Sohle liegen, und %4 liegt %5 darüber: blockiert.</translation>
    </message>
    <message>
        <source>%1 is in a depression: at %2, the other end must be %3 above its bottom, and %4 is %5 above, which is enough.</source>
        <translation>%1 liegt in einer Senke: Bei %2 muss das andere Ende %3 über ihrer Sohle liegen, und %4 liegt %5 darüber; das genügt.</translation>
    </message>
    <message>
        <source>The line runs between %1 and %2, so only the milder of them counts.</source>
        <translation>Die Linie verläuft zwischen %1 und %2, daher zählt nur das günstigere von beiden.</translation>
    </message>
    <message>
        <source>%1 between %2 and %3: on level %4 like both ends, and at neither end&apos;s hex: blocked.</source>
        <translation>%1 zwischen %2 und %3: auf Stufe %4 wie beide Enden und an keinem der Endfelder: blockiert.</translation>
    </message>
    <message>
        <source>%1 between %2 and %3: it would block only if both ends were at level %4.</source>
        <translation>%1 zwischen %2 und %3: würde nur blockieren, wenn beide Enden auf Stufe %4 lägen.</translation>
    </message>
    <message>
        <source>%1: top at level %2, above both ends: blocked.</source>
        <translation>%1: Oberkante auf Stufe %2, über beiden Enden: blockiert.</translation>
    </message>
    <message>
        <source>%1: top at level %2, as high as %3, which sees nothing lower beyond it: blocked.</source>
        <translation>%1: Oberkante auf Stufe %2, so hoch wie %3, das dahinter nichts Tieferes sieht: blockiert.</translation>
    </message>
    <message>
        <source>%1: %2: %3 is blind.</source>
        <translation>%1: %2: %3 liegt im toten Winkel.</translation>
    </message>
    <message>
        <source>%1: %2: %3 in all, and %4 lies %5 behind it.</source>
        <translation>%1: %2: insgesamt %3, und %4 liegt %5 dahinter.</translation>
    </message>
    <message>
        <source>1 blind hex</source>
        <translation>1 totes Feld</translation>
    </message>
    <message numerus="yes">
        <source>%n blind hexes</source>
        <translation>
            <numerusform>%n totes Feld</numerusform>
            <numerusform>%n tote Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 for a drop of %2</source>
        <translation>%1 für einen Höhenunterschied von %2</translation>
    </message>
    <message>
        <source>+%1 as %2 is lower</source>
        <translation>+%1, da %2 tiefer liegt</translation>
    </message>
    <message>
        <source>-%1 as %2 is higher</source>
        <translation>-%1, da %2 höher liegt</translation>
    </message>
    <message>
        <source>+%1 for range %2</source>
        <translation>+%1 für Entfernung %2</translation>
    </message>
    <message>
        <source>-1 for the spare level</source>
        <translation>-1 für die überzählige Stufe</translation>
    </message>
    <message numerus="yes">
        <source>-%n for the spare levels</source>
        <translation>
            <numerusform>-%n für die überzählige Stufe</numerusform>
            <numerusform>-%n für die überzähligen Stufen</numerusform>
        </translation>
    </message>
    <message>
        <source>but never fewer than 1</source>
        <translation>aber nie weniger als 1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Low terrain hinders only when both ends are at its level, so it adds nothing in %1.</source>
        <translation>Niedriges Gelände behindert nur, wenn beide Enden auf seiner Stufe liegen, und zählt daher in %1 nicht.</translation>
    </message>
    <message>
        <source>%1: +1 each makes +%2, and +6 or more blocks.</source>
        <translation>%1: je +1 ergibt +%2, und ab +6 ist die Sicht blockiert.</translation>
    </message>
    <message>
        <source>%1: +1 each makes +%2.</source>
        <translation>%1: je +1 ergibt +%2.</translation>
    </message>
    <message>
        <source>%1: a hindrance of +%2.</source>
        <translation>%1: eine Behinderung von +%2.</translation>
    </message>
    <message>
        <source>ASL with slopes</source>
        <translation>ASL mit Hängen</translation>
    </message>
    <message>
        <source>One terrain fills each hex, so some lines that pass beside a building on a printed board are blocked here.
Not covered: cliffs, bocage, hillocks, hillside walls, continuous slopes, smoke, vehicles, entrenchments, rooftops, cellars, interiors of multi-hex buildings, sighting to a corner, and night.</source>
        <translation>Jedes Hexfeld ist ganz von einem Gelände erfüllt. Manche Linien, die auf dem gedruckten Plan an einem Gebäude vorbeiführen, sind hier daher blockiert.
Nicht berücksichtigt: Klippen, Bocage, Bodenwellen, Mauern am Hang, durchgehende Hänge, Rauch, Fahrzeuge, Feldbefestigungen, Dächer, Keller, das Innere mehrfeldriger Gebäude, Sicht auf eine Ecke und Nacht.</translation>
    </message>
</context>
<context>
    <name>Bake</name>
    <message>
        <source>Elevation: %1</source>
        <translation>Geländehöhe: %1</translation>
    </message>
    <message>
        <source>%1: the features run from %2, which is nowhere on the map</source>
        <translation>%1: Die Objekte reichen von %2 und liegen damit nirgends auf der Karte</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Cells by cover: %1</source>
        <translation>Zellen nach Bedeckung: %1</translation>
    </message>
    <message>
        <source>Structures: %1</source>
        <translation>Bauwerke: %1</translation>
    </message>
    <message>
        <source>Features used: %L1</source>
        <translation>Verwendete Objekte: %L1</translation>
    </message>
    <message>
        <source>Cells of void or sea filled: %L1</source>
        <translation>Gefüllte Lücken- oder Meereszellen: %L1</translation>
    </message>
    <message>
        <source>Broken polygons: %L1</source>
        <translation>Fehlerhafte Polygone: %L1</translation>
    </message>
    <message>
        <source>Commonest tags with no rule: %1</source>
        <translation>Häufigste Tags ohne Regel: %1</translation>
    </message>
    <message>
        <source>%1: the features, from %2, don&apos;t meet the elevation data, from %3</source>
        <translation>%1: Die Objekte (von %2) überschneiden sich nicht mit den Höhendaten (von %3)</translation>
    </message>
    <message>
        <source>state a smaller size than all that the files cover</source>
        <translation>geben Sie eine kleinere Größe an als das ganze Gebiet der Dateien</translation>
    </message>
    <message>
        <source>this map has no place on the earth, so there is nothing to bake it from</source>
        <translation>diese Karte hat keinen Ort auf der Erde, daher gibt es nichts, woraus sie erzeugt werden könnte</translation>
    </message>
</context>
<context>
    <name>BakeFeature</name>
    <message>
        <source>Baked the ground again. Cells of void or sea filled: %L1</source>
        <translation>Das Gelände wurde neu erzeugt. Gefüllte Lücken- oder Meereszellen: %L1</translation>
    </message>
    <message>
        <source>&amp;Bake Again…</source>
        <translation>&amp;Neu erzeugen…</translation>
    </message>
</context>
<context>
    <name>BakeRules</name>
    <message>
        <source>a map can&apos;t have more than %1 covers</source>
        <translation>eine Karte kann höchstens %1 Bedeckungen haben</translation>
    </message>
    <message>
        <source>it is neither “standard”, “detailed” nor a file</source>
        <translation>das ist weder „standard“ noch „detailed“ noch eine Datei</translation>
    </message>
    <message>
        <source>rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>“%1” is not a wall</source>
        <translation>„%1“ ist keine Mauer</translation>
    </message>
    <message>
        <source>“%1” is not a building</source>
        <translation>„%1“ ist kein Gebäude</translation>
    </message>
    <message>
        <source>it has no key</source>
        <translation>der Schlüssel fehlt</translation>
    </message>
</context>
<context>
    <name>BoardFile</name>
    <message>
        <source>hex %1 would make the board more than %2 hexes across</source>
        <translation>mit Hexfeld %1 wäre der Spielplan breiter als %2 Hexfelder</translation>
    </message>
    <message>
        <source>it names no hexes, and has no size</source>
        <translation>es sind weder Hexfelder noch eine Größe angegeben</translation>
    </message>
    <message>
        <source>hex %1 is listed twice</source>
        <translation>Hexfeld %1 ist doppelt aufgeführt</translation>
    </message>
    <message>
        <source>hexes %1 and %2 don&apos;t touch</source>
        <translation>die Hexfelder %1 und %2 berühren sich nicht</translation>
    </message>
    <message>
        <source>“up” must be one of its two hexes, not %1</source>
        <translation>„up“ muss eines der beiden Hexfelder sein, nicht %1</translation>
    </message>
    <message>
        <source>it is not a hex board, which has “hexes”, “hexsides” or “default_level”</source>
        <translation>das ist kein Spielplan; ein solcher enthält „hexes“, „hexsides“ oder „default_level“</translation>
    </message>
</context>
<context>
    <name>BoardSettings</name>
    <message>
        <source>there is no “%1”; there is %2</source>
        <translation>„%1“ gibt es nicht; möglich sind: %2</translation>
    </message>
    <message>
        <source>it must be up to three letters</source>
        <translation>erlaubt sind bis zu drei Buchstaben</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>orchard</source>
        <translation>Obstgarten</translation>
    </message>
    <message>
        <source>rubble</source>
        <translation>Trümmer</translation>
    </message>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>wood</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>vineyard</source>
        <translation>Weinberg</translation>
    </message>
    <message>
        <source>hedge</source>
        <translation>Hecke</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>the catalogue has no “%1”; it has %2</source>
        <translation>der Katalog enthält „%1“ nicht; er enthält: %2</translation>
    </message>
    <message>
        <source>open</source>
        <translation>Freifläche</translation>
    </message>
    <message>
        <source>road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>track</source>
        <translation>Feldweg</translation>
    </message>
    <message>
        <source>scrub</source>
        <translation>Gestrüpp</translation>
    </message>
    <message>
        <source>cultivated</source>
        <translation>Acker</translation>
    </message>
    <message>
        <source>grove</source>
        <translation>Hain</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>wadi</source>
        <translation>Wadi</translation>
    </message>
    <message>
        <source>village</source>
        <translation>Dorf</translation>
    </message>
    <message>
        <source>marsh</source>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>mud-brick</source>
        <translation>Lehmziegel</translation>
    </message>
    <message>
        <source>stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>timber</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>pillbox</source>
        <translation>Bunker</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>tank</source>
        <translation>Panzer</translation>
    </message>
    <message>
        <source>infantry</source>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>prone</source>
        <translation>liegend</translation>
    </message>
    <message>
        <source>Panzer IV (approx.)</source>
        <translation>Panzer IV (ca.)</translation>
    </message>
    <message>
        <source>M4 Sherman (approx.)</source>
        <translation>M4 Sherman (ca.)</translation>
    </message>
    <message>
        <source>T-34/85 (approx.)</source>
        <translation>T-34/85 (ca.)</translation>
    </message>
    <message>
        <source>Centurion (approx.)</source>
        <translation>Centurion (ca.)</translation>
    </message>
    <message>
        <source>M48 Patton (approx.)</source>
        <translation>M48 Patton (ca.)</translation>
    </message>
    <message>
        <source>T-55 (approx.)</source>
        <translation>T-55 (ca.)</translation>
    </message>
</context>
<context>
    <name>CatalogueJson</name>
    <message>
        <source>there must be from %1 to %2 types</source>
        <translation>es müssen %1 bis %2 Typen sein</translation>
    </message>
    <message>
        <source>each type needs a name and a code of its own</source>
        <translation>jeder Typ braucht einen eigenen Namen und Code</translation>
    </message>
    <message>
        <source>the hull top of “%1” is above its top</source>
        <translation>die Wannenhöhe von „%1“ liegt über der Gesamthöhe</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>Area at %1</source>
        <translation>Bereich bei %1</translation>
    </message>
    <message>
        <source>%1 sees %2</source>
        <translation>%1 sieht %2</translation>
    </message>
    <message>
        <source>%1 must not see %2</source>
        <translation>%1 darf %2 nicht sehen</translation>
    </message>
    <message>
        <source>%1 sees %2 hull-down only</source>
        <translation>%1 sieht %2 nur teilgedeckt</translation>
    </message>
    <message>
        <source>an end has no cells</source>
        <translation>ein Ende hat keine Zellen</translation>
    </message>
    <message>
        <source>%L1 viewers and %L2 targets make more than the limit of %L3 million lines in one check</source>
        <translation>%L1 Beobachter und %L2 Ziele überschreiten die Grenze von %L3 Millionen Linien je Prüfung</translation>
    </message>
    <message>
        <source>a map can have no more than %L1 checks</source>
        <translation>eine Karte kann höchstens %L1 Prüfungen haben</translation>
    </message>
    <message>
        <source>Must see</source>
        <translation>Muss sehen</translation>
    </message>
    <message>
        <source>Must not see</source>
        <translation>Darf nicht sehen</translation>
    </message>
    <message>
        <source>Hull-down only</source>
        <translation>Nur teilgedeckt</translation>
    </message>
</context>
<context>
    <name>CheckTable</name>
    <message>
        <source>“%1” is none of %2</source>
        <translation>„%1“ ist keiner der Werte %2</translation>
    </message>
    <message>
        <source>there is no column “must”, to hold one of %1</source>
        <translation>die Spalte „must“ mit einem der Werte %1 fehlt</translation>
    </message>
    <message>
        <source>hex rules know nothing of hull-down</source>
        <translation>Hexregeln kennen keine Teildeckung</translation>
    </message>
    <message>
        <source>to be hull-down, the target must be a vehicle, such as tank</source>
        <translation>teilgedeckt kann nur ein Fahrzeug sein, etwa „tank“</translation>
    </message>
    <message>
        <source>“%1” is neither a cell, such as 12,40, nor a rectangle, such as 12,40:20,45</source>
        <translation>„%1“ ist weder eine Zelle wie 12,40 noch ein Rechteck wie 12,40:20,45</translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 checks</source>
        <translation>die Grenze von %L1 Prüfungen ist überschritten</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>its name is not in UTF-8; save the table as “CSV UTF-8”</source>
        <translation>der Name ist nicht in UTF-8; speichern Sie die Tabelle als „CSV UTF-8“</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Mark &amp;All</source>
        <translation>Alles &amp;markieren</translation>
    </message>
    <message>
        <source>Turn Right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Turn Left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Flip East to West</source>
        <translation>Ost–West spiegeln</translation>
    </message>
    <message>
        <source>Flip North to South</source>
        <translation>Nord–Süd spiegeln</translation>
    </message>
    <message>
        <source>Save as Sta&amp;mp…</source>
        <translation>Als Stem&amp;pel speichern…</translation>
    </message>
    <message>
        <source>&amp;Stamps…</source>
        <translation>&amp;Stempel…</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Wird kopiert…</translation>
    </message>
    <message>
        <source>It can&apos;t be copied.</source>
        <translation>Kopieren ist nicht möglich.</translation>
    </message>
    <message>
        <source>Copied. Paste it into this map or another.</source>
        <translation>Kopiert. Einfügen geht in dieser oder einer anderen Karte.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>The clipboard holds no piece of a map.</source>
        <translation>Die Zwischenablage enthält kein Kartenstück.</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>Wird eingefügt…</translation>
    </message>
    <message>
        <source>The clipboard can&apos;t be pasted.</source>
        <translation>Die Zwischenablage lässt sich nicht einfügen.</translation>
    </message>
    <message>
        <source>Turning…</source>
        <translation>Wird gedreht…</translation>
    </message>
    <message>
        <source>It can&apos;t be turned.</source>
        <translation>Drehen ist nicht möglich.</translation>
    </message>
    <message>
        <source>Saved. Edit ▸ Stamps has it.</source>
        <translation>Gespeichert, zu finden unter Bearbeiten ▸ Stempel.</translation>
    </message>
</context>
<context>
    <name>Collar</name>
    <message>
        <source>Scale %1</source>
        <translation>Maßstab %1</translation>
    </message>
    <message>
        <source>One hex is %L1 m across</source>
        <translation>Ein Hexfeld misst %L1 m</translation>
    </message>
    <message>
        <source>Contours every %L1 m</source>
        <translation>Höhenlinien alle %L1 m</translation>
    </message>
</context>
<context>
    <name>ContourRules</name>
    <message>
        <source>The line runs between %1 and %2, and only one of them would block.</source>
        <translation>Die Linie verläuft zwischen %1 und %2, und nur eines von beiden würde blockieren.</translation>
    </message>
    <message>
        <source>%1: top at level %2, above both ends: blocked.</source>
        <translation>%1: Oberkante auf Stufe %2, über beiden Enden: blockiert.</translation>
    </message>
    <message>
        <source>%1: top at level %2, where the line is at %3 + %4 × %5/%6 = %7: blocked.</source>
        <translation>%1: Oberkante auf Stufe %2, die Linie liegt dort bei %3 + %4 × %5/%6 = %7: blockiert.</translation>
    </message>
    <message>
        <source>%1: top at level %2, where the line is at %3 + %4 × %5/%6 = %7: clear.</source>
        <translation>%1: Oberkante auf Stufe %2, die Linie liegt dort bei %3 + %4 × %5/%6 = %7: frei.</translation>
    </message>
    <message>
        <source>%1 (half of range %2)</source>
        <translation>%1 (halbe Entfernung %2)</translation>
    </message>
    <message>
        <source>%1 (half of range %2, +%3 for lying that much below %4)</source>
        <translation>%1 (halbe Entfernung %2, +%3, da um so viel tiefer als %4)</translation>
    </message>
    <message>
        <source>%1: top at level %2, %3 from %4, past the limit of %5: blocked.</source>
        <translation>%1: Oberkante auf Stufe %2, %3 von %4, jenseits der Grenze von %5: blockiert.</translation>
    </message>
    <message>
        <source>%1: top at level %2, %3 from %4, within the limit of %5: clear.</source>
        <translation>%1: Oberkante auf Stufe %2, %3 von %4, innerhalb der Grenze von %5: frei.</translation>
    </message>
    <message>
        <source>1 hex</source>
        <translation>1 Hexfeld</translation>
    </message>
    <message numerus="yes">
        <source>%n hexes</source>
        <translation>
            <numerusform>%n Hexfeld</numerusform>
            <numerusform>%n Hexfelder</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is at the foot of the slope up to %2, and %3 is higher and not adjacent: blocked.</source>
        <translation>%1 liegt am Fuß des Hangs zu %2, und %3 ist höher und nicht benachbart: blockiert.</translation>
    </message>
    <message>
        <source>%1 is at the foot of the slope up to %2 (level %3), and %4 (level %5) is no higher than that: blocked.</source>
        <translation>%1 liegt am Fuß des Hangs zu %2 (Stufe %3), und %4 (Stufe %5) ist nicht höher: blockiert.</translation>
    </message>
    <message>
        <source>%1 is at the foot of the slope up to %2 (level %3), but %4 (level %5) is higher than that, so the slope doesn&apos;t block.</source>
        <translation>%1 liegt am Fuß des Hangs zu %2 (Stufe %3), aber %4 (Stufe %5) ist höher, daher blockiert der Hang nicht.</translation>
    </message>
    <message>
        <source>Not covered: hindrances, floors, walls, smoke, night and spotting ranges.</source>
        <translation>Nicht berücksichtigt: Behinderungen, Stockwerke, Mauern, Rauch, Nacht und Aufklärungsreichweiten.</translation>
    </message>
    <message>
        <source>TCS graded halfway</source>
        <translation>TCS Halbweg, gestuft</translation>
    </message>
    <message>
        <source>A hex blocks past halfway, which moves one hex on for each level that it lies below the high end.</source>
        <translation>Ein Hexfeld blockiert jenseits des halben Wegs. Diese Grenze rückt für jede Stufe, die es unter dem hohen Ende liegt, ein Feld weiter.</translation>
    </message>
    <message>
        <source>TCS halfway (approx.)</source>
        <translation>TCS Halbweg (ca.)</translation>
    </message>
    <message>
        <source>An approximation of the published halfway rule, not checked against a rulebook: a hex blocks past halfway.</source>
        <translation>Eine Näherung der veröffentlichten Halbwegregel, nicht am Regelheft geprüft: Ein Hexfeld blockiert jenseits des halben Wegs.</translation>
    </message>
    <message>
        <source>TCS graph (approx.)</source>
        <translation>TCS Diagramm (ca.)</translation>
    </message>
    <message>
        <source>An approximation of the published sighting grid, not checked against a rulebook: a hex blocks if it rises above a straight line between the ends.</source>
        <translation>Eine Näherung des veröffentlichten Sichtdiagramms, nicht am Regelheft geprüft: Ein Hexfeld blockiert, wenn es über die Gerade zwischen den Enden ragt.</translation>
    </message>
    <message>
        <source>CWB strict slopes</source>
        <translation>CWB Hänge, streng</translation>
    </message>
    <message>
        <source>The graded halfway rule, and a hex at the foot of a slope sees nothing higher beyond its top.</source>
        <translation>Die gestufte Halbwegregel; zudem sieht ein Hexfeld am Fuß eines Hangs jenseits der Hangkante nichts Höheres.</translation>
    </message>
    <message>
        <source>CWB relaxed slopes</source>
        <translation>CWB Hänge, gelockert</translation>
    </message>
    <message>
        <source>The graded halfway rule, and a hex at the foot of a slope sees higher hexes beyond it only if they are above its top.</source>
        <translation>Die gestufte Halbwegregel; zudem sieht ein Hexfeld am Fuß eines Hangs höhere Felder dahinter nur, wenn sie über der Hangkante liegen.</translation>
    </message>
</context>
<context>
    <name>ContourTools</name>
    <message>
        <source>Draw a contour</source>
        <translation>Höhenlinie zeichnen</translation>
    </message>
    <message>
        <source>Contour</source>
        <translation>Höhenlinie</translation>
    </message>
    <message>
        <source>Draw a contour; [ and ] step its height.</source>
        <translation>Zeichnet eine Höhenlinie; [ und ] ändern ihre Höhe.</translation>
    </message>
    <message>
        <source>Spot height</source>
        <translation>Höhenpunkt</translation>
    </message>
    <message>
        <source>Add a spot height</source>
        <translation>Höhenpunkt hinzufügen</translation>
    </message>
    <message>
        <source>Click a summit, a saddle or a hollow, type its height, and press Enter.</source>
        <translation>Klicken Sie auf eine Kuppe, einen Sattel oder eine Senke, geben Sie die Höhe ein und drücken Sie Eingabe.</translation>
    </message>
</context>
<context>
    <name>CoverTools</name>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Drag to paint. Shift+click draws straight on; [ and ] change the size.</source>
        <translation>Ziehen malt. Umschalt+Klick zieht eine Gerade; [ und ] ändern die Größe.</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streuen</translation>
    </message>
    <message>
        <source>Drag to strew cover. The same seed always picks the same cells.</source>
        <translation>Ziehen streut Bedeckung. Derselbe Startwert trifft stets dieselben Zellen.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Drag to erase cover. Start on a structure to erase structures instead.</source>
        <translation>Ziehen radiert Bedeckung. Auf einem Bauwerk begonnen, radiert es stattdessen Bauwerke.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Click to repaint a patch of one cover. Walls hold the paint in.</source>
        <translation>Ein Klick übermalt eine Fläche gleicher Bedeckung. Mauern halten die Farbe auf.</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Click to take up the cover, and any structure, under the cursor.</source>
        <translation>Ein Klick übernimmt Bedeckung und Bauwerk unter dem Zeiger.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Drag a straight band of cover. Shift holds it to 45° steps.</source>
        <translation>Ziehen malt einen geraden Streifen Bedeckung. Umschalt rastet in 45°-Schritten ein.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Drag a block of cover from corner to corner.</source>
        <translation>Ziehen von Ecke zu Ecke malt einen Block Bedeckung.</translation>
    </message>
</context>
<context>
    <name>DerivationPage</name>
    <message>
        <source>What each type becomes</source>
        <translation>Was aus jedem Typ wird</translation>
    </message>
    <message>
        <source>%</source>
        <translation>&#xa0;%</translation>
    </message>
    <message>
        <source>Least share of a hex</source>
        <translation>Mindestanteil am Hexfeld</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Depression</source>
        <translation>Senke</translation>
    </message>
    <message>
        <source>Least grade between two hexes</source>
        <translation>Mindeststeigung zwischen Feldern</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Hang</translation>
    </message>
    <message>
        <source>Extreme Slope</source>
        <translation>Steilhang</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Maße</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>One storey</source>
        <translation>Stockwerk</translation>
    </message>
    <message>
        <source>Lowest wall</source>
        <translation>Mauer ab</translation>
    </message>
    <message>
        <source>Least crossing</source>
        <translation>Querung ab</translation>
    </message>
    <message>
        <source>How much of a hexside a road or a depression must cover to make it a road or a channel.</source>
        <translation>Wie viel einer Hexseite eine Straße oder Senke bedecken muss, damit sie als Straße oder Rinne gilt.</translation>
    </message>
    <message>
        <source>Hex mapping</source>
        <translation>Hex-Zuordnung</translation>
    </message>
</context>
<context>
    <name>DrawingFeature</name>
    <message>
        <source>&amp;Tracing Image…</source>
        <translation>&amp;Vorlage…</translation>
    </message>
    <message>
        <source>Tracing image</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>S&amp;how the Tracing Image</source>
        <translation>Vorlage &amp;anzeigen</translation>
    </message>
    <message>
        <source>Remove the Tracing Image</source>
        <translation>Vorlage entfernen</translation>
    </message>
    <message>
        <source>Remove the tracing image</source>
        <translation>Vorlage entfernen</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>&amp;Größe ändern…</translation>
    </message>
    <message>
        <source>&amp;Crop to the Marked Area</source>
        <translation>Auf markierten Bereich &amp;zuschneiden</translation>
    </message>
    <message>
        <source>Crop map</source>
        <translation>Karte zuschneiden</translation>
    </message>
    <message>
        <source>Flip map</source>
        <translation>Karte spiegeln</translation>
    </message>
    <message>
        <source>Turn map</source>
        <translation>Karte drehen</translation>
    </message>
    <message>
        <source>Turn the Map Right</source>
        <translation>Karte nach rechts drehen</translation>
    </message>
    <message>
        <source>Turn the Map Left</source>
        <translation>Karte nach links drehen</translation>
    </message>
    <message>
        <source>Flip the Map East to West</source>
        <translation>Karte Ost–West spiegeln</translation>
    </message>
    <message>
        <source>Flip the Map North to South</source>
        <translation>Karte Nord–Süd spiegeln</translation>
    </message>
    <message>
        <source>Cover and &amp;Structure Types…</source>
        <translation>Bedeckungs- und Bauwerks&amp;typen…</translation>
    </message>
    <message>
        <source>&amp;Import Catalogue…</source>
        <translation>Katalog &amp;importieren…</translation>
    </message>
    <message>
        <source>Import catalogue</source>
        <translation>Katalog importieren</translation>
    </message>
    <message>
        <source>Catalogues and maps (%1)</source>
        <translation>Kataloge und Karten (%1)</translation>
    </message>
    <message>
        <source>Types of the same name took its figures, and its others were added.</source>
        <translation>Gleichnamige Typen haben seine Werte übernommen, die übrigen wurden hinzugefügt.</translation>
    </message>
    <message>
        <source>&amp;Export Catalogue…</source>
        <translation>Katalog &amp;exportieren…</translation>
    </message>
    <message>
        <source>Export catalogue</source>
        <translation>Katalog exportieren</translation>
    </message>
    <message>
        <source>Catalogues (%1)</source>
        <translation>Kataloge (%1)</translation>
    </message>
    <message>
        <source>The catalogue was not exported.</source>
        <translation>Der Katalog wurde nicht exportiert.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Exportiert: %1</translation>
    </message>
    <message>
        <source>&amp;Fill the Marked Area</source>
        <translation>Markierten Bereich &amp;füllen</translation>
    </message>
    <message>
        <source>R&amp;eplace Cover…</source>
        <translation>&amp;Bedeckung ersetzen…</translation>
    </message>
    <message>
        <source>Import Height&amp;map…</source>
        <translation>&amp;Heightmap importieren…</translation>
    </message>
    <message>
        <source>Import heightmap</source>
        <translation>Heightmap importieren</translation>
    </message>
    <message>
        <source>Heightmaps (%1)</source>
        <translation>Heightmap-Dateien (%1)</translation>
    </message>
    <message>
        <source>Bridge the Line&apos;s Fords</source>
        <translation>Furten der Linie überbrücken</translation>
    </message>
    <message>
        <source>The selected line has no fords.</source>
        <translation>Die ausgewählte Linie hat keine Furten.</translation>
    </message>
    <message>
        <source>Delete the Whole Road or Stream</source>
        <translation>Ganze Straße oder ganzen Bach löschen</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n line(s)</source>
        <translation>
            <numerusform>%n Linie entfernen</numerusform>
            <numerusform>%n Linien entfernen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrawingFormat</name>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>a label is longer than the limit of %1 characters</source>
        <translation>eine Beschriftung überschreitet die Grenze von %1 Zeichen</translation>
    </message>
    <message>
        <source>contour %1 lacks its points</source>
        <translation>der Höhenlinie %1 fehlen die Punkte</translation>
    </message>
    <message>
        <source>they are longer than the limit of 100,000 km in all</source>
        <translation>zusammen überschreiten sie die Grenze von 100.000 km</translation>
    </message>
    <message>
        <source>its rectangles overlap</source>
        <translation>die Rechtecke überlappen sich</translation>
    </message>
</context>
<context>
    <name>DrawingLayers</name>
    <message>
        <source>Tracing image</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>The map&apos;s tracing image is damaged, and can&apos;t be shown.</source>
        <translation>Die Vorlage der Karte ist beschädigt und kann nicht angezeigt werden.</translation>
    </message>
    <message>
        <source>Place names</source>
        <translation>Ortsnamen</translation>
    </message>
</context>
<context>
    <name>DrawingPages</name>
    <message>
        <source>Cover</source>
        <translation>Bedeckung</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Line, %1 long</source>
        <translation>Linie, %1 lang</translation>
    </message>
    <message>
        <source>Change line</source>
        <translation>Linie ändern</translation>
    </message>
    <message>
        <source>Press V to drag its points, or Delete to remove it.</source>
        <translation>Mit V lassen sich ihre Punkte ziehen, Entf entfernt sie.</translation>
    </message>
    <message>
        <source>Selected spot height</source>
        <translation>Gewählter Höhenpunkt</translation>
    </message>
    <message>
        <source>Selected contour</source>
        <translation>Gewählte Höhenlinie</translation>
    </message>
    <message>
        <source>Height of a contour</source>
        <translation>Höhe einer Höhenlinie</translation>
    </message>
    <message>
        <source>Place name</source>
        <translation>Ortsname</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Settlement</source>
        <translation>Siedlung</translation>
    </message>
    <message>
        <source>Landform</source>
        <translation>Geländeform</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Change place name</source>
        <translation>Ortsnamen ändern</translation>
    </message>
    <message>
        <source>Tracing image</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Change the tracing image</source>
        <translation>Vorlage ändern</translation>
    </message>
    <message numerus="yes">
        <source>Line, %1 long, one of %n in a row</source>
        <translation>
            <numerusform>Linie, %1 lang, eine von %n in Folge</numerusform>
            <numerusform>Linie, %1 lang, eine von %n in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit ▸ Delete the Whole Road or Stream removes them all.</source>
        <translation>Bearbeiten ▸ Ganze Straße oder ganzen Bach löschen entfernt sie alle.</translation>
    </message>
</context>
<context>
    <name>EarthworkTools</name>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Parapet above the floor</source>
        <translation>Brustwehr über der Sohle</translation>
    </message>
    <message>
        <source>Raise a berm</source>
        <translation>Erdwall aufschütten</translation>
    </message>
    <message>
        <source>Berm</source>
        <translation>Erdwall</translation>
    </message>
    <message>
        <source>Throw up a bank of earth.</source>
        <translation>Schüttet einen Wall aus Erde auf.</translation>
    </message>
    <message>
        <source>Dig a tank scrape</source>
        <translation>Panzerstellung ausheben</translation>
    </message>
    <message>
        <source>Facing %1°</source>
        <translation>Front %1°</translation>
    </message>
    <message>
        <source>Tank scrape</source>
        <translation>Panzerstellung</translation>
    </message>
    <message>
        <source>Press where the tank will stand, and drag towards the enemy. A click faces as the last did.</source>
        <translation>Am Standort des Panzers drücken und zum Feind hin ziehen. Ein Klick übernimmt die letzte Richtung.</translation>
    </message>
</context>
<context>
    <name>ElevationSource</name>
    <message>
        <source>%1: it doesn&apos;t say where on the earth it lies</source>
        <translation>%1: Die Datei gibt ihre Lage auf der Erde nicht an</translation>
    </message>
</context>
<context>
    <name>ExportFeature</name>
    <message>
        <source>Looking over the map…</source>
        <translation>Karte wird gesichtet…</translation>
    </message>
    <message>
        <source>The map can&apos;t be exported.</source>
        <translation>Die Karte kann nicht exportiert werden.</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;PDF…</source>
        <translation>&amp;PDF…</translation>
    </message>
    <message>
        <source>PNG P&amp;icture…</source>
        <translation>PNG-&amp;Bild…</translation>
    </message>
    <message>
        <source>&amp;SVG Drawing…</source>
        <translation>&amp;SVG-Zeichnung…</translation>
    </message>
    <message>
        <source>Picture of the &amp;Relief…</source>
        <translation>Bild des &amp;Reliefs…</translation>
    </message>
    <message>
        <source>&amp;VASSAL Module…</source>
        <translation>&amp;VASSAL-Modul…</translation>
    </message>
    <message>
        <source>&amp;Heightmap for a Game Engine…</source>
        <translation>&amp;Heightmap für eine Spiel-Engine…</translation>
    </message>
    <message>
        <source>&amp;GeoTIFF or GeoJSON…</source>
        <translation>&amp;GeoTIFF oder GeoJSON…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Export overlay</source>
        <translation>Overlay exportieren</translation>
    </message>
    <message>
        <source>GeoTIFF (*.tif)</source>
        <translation>GeoTIFF (*.tif)</translation>
    </message>
    <message>
        <source>Exporting the overlay…</source>
        <translation>Overlay wird exportiert…</translation>
    </message>
    <message>
        <source>The overlay was not exported.</source>
        <translation>Das Overlay wurde nicht exportiert.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Exportiert: %1</translation>
    </message>
    <message>
        <source>&amp;Export as GeoTIFF…</source>
        <translation>Als GeoTIFF &amp;exportieren…</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>it can&apos;t be written: %1</source>
        <translation>Schreiben ist nicht möglich: %1</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>der Datenträger ist voll</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>it is a folder, not a file</source>
        <translation>das ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>das ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>you don&apos;t have permission to read it</source>
        <translation>Ihnen fehlt die Leseberechtigung</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MB</source>
        <translation>die Datei überschreitet die Grenze von %1 MB</translation>
    </message>
    <message>
        <source>it can&apos;t be read: %1</source>
        <translation>Lesen ist nicht möglich: %1</translation>
    </message>
    <message>
        <source>its folder doesn&apos;t exist</source>
        <translation>der Ordner existiert nicht</translation>
    </message>
    <message>
        <source>a folder or device has that name</source>
        <translation>ein Ordner oder Gerät trägt diesen Namen</translation>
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
        <translation>Dieser Balken misst 100 mm, wenn das Blatt in Originalgröße gedruckt ist.</translation>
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
        <translation>eine HGT-Kachel muss vollständig sein und ihren ursprünglichen Namen wie N43E007.hgt tragen, der ihre Lage angibt</translation>
    </message>
    <message>
        <source>it is not a readable GeoTIFF, HGT, DTED or ASCII grid</source>
        <translation>das ist kein lesbares GeoTIFF-, HGT-, DTED- oder ASCII-Raster</translation>
    </message>
    <message>
        <source>it is not readable as GeoJSON, a GeoPackage or a shapefile</source>
        <translation>die Datei ist nicht als GeoJSON, GeoPackage oder Shapefile lesbar</translation>
    </message>
    <message>
        <source>its coordinate system can&apos;t be read</source>
        <translation>das Koordinatensystem ist nicht lesbar</translation>
    </message>
    <message>
        <source>“%1” is not a known EPSG code; latitude and longitude is EPSG:4326</source>
        <translation>„%1“ ist kein bekannter EPSG-Code; Breite und Länge ist EPSG:4326</translation>
    </message>
</context>
<context>
    <name>GeoTiff</name>
    <message>
        <source>the GeoTIFF can&apos;t be made</source>
        <translation>das GeoTIFF kann nicht erstellt werden</translation>
    </message>
    <message>
        <source>it is not a GeoTIFF of one band</source>
        <translation>das ist kein GeoTIFF mit einem Band</translation>
    </message>
    <message>
        <source>its size, tiling or sample type is not the map&apos;s</source>
        <translation>Größe, Kachelung oder Datentyp passen nicht zur Karte</translation>
    </message>
    <message>
        <source>part of it can&apos;t be read</source>
        <translation>ein Teil ist nicht lesbar</translation>
    </message>
</context>
<context>
    <name>Geography</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>its coordinates don&apos;t fit its coordinate system</source>
        <translation>die Koordinaten passen nicht zum Koordinatensystem</translation>
    </message>
    <message>
        <source>it has no coordinate system, so state its EPSG code; latitude and longitude is 4326</source>
        <translation>das Koordinatensystem fehlt; geben Sie den EPSG-Code an, für Breite und Länge 4326</translation>
    </message>
    <message>
        <source>its coordinate system can&apos;t be related to the earth</source>
        <translation>das Koordinatensystem lässt sich nicht auf die Erde beziehen</translation>
    </message>
</context>
<context>
    <name>GridPage</name>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Hex width</source>
        <translation>Hexbreite</translation>
    </message>
    <message>
        <source>Across the flats.</source>
        <translation>Von Seite zu Seite.</translation>
    </message>
    <message>
        <source>Level height</source>
        <translation>Stufenhöhe</translation>
    </message>
    <message>
        <source>Level 0 from</source>
        <translation>Stufe 0 ab</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Flat top</source>
        <translation>Seite oben</translation>
    </message>
    <message>
        <source>Pointed top</source>
        <translation>Spitze oben</translation>
    </message>
    <message>
        <source>Turned</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Origin, east</source>
        <translation>Ursprung, Ost</translation>
    </message>
    <message>
        <source>Origin, south</source>
        <translation>Ursprung, Süd</translation>
    </message>
    <message>
        <source>To the edge</source>
        <translation>Bis zum Rand</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Numbering</source>
        <translation>Nummerierung</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Origin&apos;s column</source>
        <translation>Erste Spalte</translation>
    </message>
    <message>
        <source>In lettered names, A is column 0.</source>
        <translation>Bei Namen mit Buchstaben ist A die Spalte 0.</translation>
    </message>
    <message>
        <source>Origin&apos;s row</source>
        <translation>Erste Reihe</translation>
    </message>
    <message>
        <source>Rows count</source>
        <translation>Zählrichtung</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abwärts</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Aufwärts</translation>
    </message>
    <message>
        <source>Next column</source>
        <translation>Nächste Spalte</translation>
    </message>
    <message>
        <source>Half a hex lower</source>
        <translation>½ Feld tiefer</translation>
    </message>
    <message>
        <source>Half a hex higher</source>
        <translation>½ Feld höher</translation>
    </message>
    <message>
        <source>Cover the whole map</source>
        <translation>Ganze Karte abdecken</translation>
    </message>
    <message>
        <source>Numbers the hexes afresh, so that every one on the map has a name.</source>
        <translation>Nummeriert die Hexfelder neu, sodass jedes auf der Karte einen Namen hat.</translation>
    </message>
    <message>
        <source>No hex with a name lies on the map.</source>
        <translation>Kein benanntes Hexfeld liegt auf der Karte.</translation>
    </message>
    <message>
        <source>%L1 hexes, from %2 to %3.</source>
        <translation>%L1 Hexfelder, von %2 bis %3.</translation>
    </message>
    <message>
        <source>A board stops at %L1 hexes across.</source>
        <translation>Ein Spielplan ist höchstens %L1 Hexfelder breit.</translation>
    </message>
</context>
<context>
    <name>GroundBake</name>
    <message>
        <source>the voids can&apos;t be filled</source>
        <translation>die Lücken lassen sich nicht füllen</translation>
    </message>
    <message>
        <source>%1: the map reaches outside the elevation data, which runs from %2.</source>
        <translation>%1: Die Karte ragt über die Höhendaten hinaus, die von %2 reichen.</translation>
    </message>
    <message>
        <source>Are latitude and longitude swapped? %1 would fit.</source>
        <translation>Sind Breite und Länge vertauscht? %1 würde passen.</translation>
    </message>
    <message>
        <source>About this centre there is room for %1 × %2 m.</source>
        <translation>Um diese Mitte ist Platz für %1 × %2 m.</translation>
    </message>
    <message>
        <source>there are no heights at that place, only voids or sea</source>
        <translation>an diesem Ort gibt es keine Höhen, nur Lücken oder Meer</translation>
    </message>
    <message>
        <source>check the unit of its heights</source>
        <translation>prüfen Sie die Einheit der Höhen</translation>
    </message>
</context>
<context>
    <name>Gunnery</name>
    <message>
        <source>Its gun can&apos;t clear the crest</source>
        <translation>Das Rohr kommt nicht über den Kamm</translation>
    </message>
    <message>
        <source>Its gun can&apos;t depress enough: it needs %L1°, and has %L2°</source>
        <translation>Das Rohr lässt sich nicht weit genug senken: nötig sind %L1°, möglich %L2°</translation>
    </message>
    <message>
        <source>Its gun can&apos;t elevate enough: it needs %L1°, and has %L2°</source>
        <translation>Das Rohr lässt sich nicht weit genug erhöhen: nötig sind %L1°, möglich %L2°</translation>
    </message>
    <message>
        <source>It can fire back</source>
        <translation>Kann das Feuer erwidern</translation>
    </message>
</context>
<context>
    <name>HeightRaster</name>
    <message>
        <source>it is a colour picture, not a grid of heights</source>
        <translation>das ist ein Farbbild, kein Höhenraster</translation>
    </message>
    <message>
        <source>it is damaged or cut short</source>
        <translation>die Datei ist beschädigt oder unvollständig</translation>
    </message>
</context>
<context>
    <name>Heightmap</name>
    <message>
        <source>that engine takes at most %1 samples a side, and the map has %2 × %3; crop the map, or export it for any engine</source>
        <translation>diese Engine erlaubt höchstens %1 Punkte je Seite, die Karte hat %2 × %3; schneiden Sie die Karte zu oder exportieren Sie für eine beliebige Engine</translation>
    </message>
</context>
<context>
    <name>HeightmapFile</name>
    <message>
        <source>its %L1 bytes are not a square of 16-bit samples; save it as a PNG, which states its size</source>
        <translation>die %L1 Bytes ergeben kein Quadrat aus 16-Bit-Werten; speichern Sie sie als PNG, das seine Größe angibt</translation>
    </message>
    <message>
        <source>it is not a readable PNG, TIFF or RAW file</source>
        <translation>das ist keine lesbare PNG-, TIFF- oder RAW-Datei</translation>
    </message>
    <message>
        <source>it holds heights rather than 16-bit shades; bake it with New from Real Ground</source>
        <translation>die Datei enthält Höhen statt 16-Bit-Graustufen; verwenden Sie „Neu aus echtem Gelände“</translation>
    </message>
    <message>
        <source>it has a palette; save it as 16-bit greyscale</source>
        <translation>das Bild hat eine Palette; speichern Sie es mit 16-Bit-Graustufen</translation>
    </message>
    <message>
        <source>it is a colour picture; a heightmap is in shades of grey</source>
        <translation>das ist ein Farbbild; eine Heightmap besteht aus Graustufen</translation>
    </message>
</context>
<context>
    <name>HelpFeature</name>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch (englisch)</translation>
    </message>
</context>
<context>
    <name>HexChecks</name>
    <message>
        <source>hex rules know nothing of hull-down</source>
        <translation>Hexregeln kennen keine Teildeckung</translation>
    </message>
    <message>
        <source>There is no ruling: %1.</source>
        <translation>Kein Urteil möglich: %1.</translation>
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
        <translation>Hexlinie</translation>
    </message>
    <message>
        <source>Show hex board</source>
        <translation>Spielplan anzeigen</translation>
    </message>
    <message>
        <source>Hex rule set</source>
        <translation>Hex-Regelwerk</translation>
    </message>
    <message>
        <source>No hexes</source>
        <translation>Ohne Hexfelder</translation>
    </message>
    <message>
        <source>Hide hex board</source>
        <translation>Spielplan ausblenden</translation>
    </message>
    <message>
        <source>&amp;New Board</source>
        <translation>&amp;Neuer Spielplan</translation>
    </message>
    <message>
        <source>Board &amp;Settings</source>
        <translation>Spielplan-&amp;Einstellungen</translation>
    </message>
    <message>
        <source>Remove All O&amp;verrides</source>
        <translation>Alle &amp;Korrekturen entfernen</translation>
    </message>
    <message>
        <source>Remove hex overrides</source>
        <translation>Hex-Korrekturen entfernen</translation>
    </message>
    <message>
        <source>&amp;Remove the Board</source>
        <translation>Spielplan entfe&amp;rnen</translation>
    </message>
    <message>
        <source>Remove hex board</source>
        <translation>Spielplan entfernen</translation>
    </message>
    <message>
        <source>S&amp;how</source>
        <translation>&amp;Anzeigen</translation>
    </message>
    <message>
        <source>Hex &amp;Numbers</source>
        <translation>Hex&amp;nummern</translation>
    </message>
    <message>
        <source>Centre &amp;Dots</source>
        <translation>&amp;Mittelpunkte</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>&amp;Stufen</translation>
    </message>
    <message>
        <source>Walls, Hedges and &amp;Slopes</source>
        <translation>Mauern, &amp;Hecken und Hänge</translation>
    </message>
    <message>
        <source>&amp;Override Marks</source>
        <translation>&amp;Korrekturmarken</translation>
    </message>
    <message>
        <source>Draw as a &amp;Game Board</source>
        <translation>Als &amp;Brettspielplan zeichnen</translation>
    </message>
    <message>
        <source>Draw as a game board</source>
        <translation>Als Brettspielplan zeichnen</translation>
    </message>
    <message>
        <source>Sna&amp;p Drawing To</source>
        <translation>Beim &amp;Zeichnen einrasten an</translation>
    </message>
    <message>
        <source>Hex &amp;Centres</source>
        <translation>Hex&amp;mitten</translation>
    </message>
    <message>
        <source>The Middles of Hex&amp;sides</source>
        <translation>Mitten der Hex&amp;seiten</translation>
    </message>
    <message>
        <source>Hex C&amp;orners</source>
        <translation>Hex&amp;ecken</translation>
    </message>
    <message>
        <source>These hexes are %1 across, and that game&apos;s are %2.</source>
        <translation>Diese Felder messen %1, die jenes Spiels %2.</translation>
    </message>
    <message>
        <source>Lay Its Board</source>
        <translation>Seinen Spielplan anlegen</translation>
    </message>
    <message>
        <source>&amp;Hexes</source>
        <translation>&amp;Hexfelder</translation>
    </message>
    <message>
        <source>Lay Its Board, Without the Overrides</source>
        <translation>Seinen Spielplan anlegen, ohne die Korrekturen</translation>
    </message>
</context>
<context>
    <name>HexFiles</name>
    <message>
        <source>&amp;Open a Board as a Map…</source>
        <translation>Spielplan als Karte ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Import a Board onto This Map…</source>
        <translation>Spielplan in diese Karte &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Export the Board as JSON…</source>
        <translation>Spielplan als &amp;JSON exportieren…</translation>
    </message>
    <message>
        <source>Export the Sight &amp;Table as CSV…</source>
        <translation>Sicht&amp;tabelle als CSV exportieren…</translation>
    </message>
    <message>
        <source>Hex boards (*.json)</source>
        <translation>Spielpläne (*.json)</translation>
    </message>
    <message>
        <source>Open a board as a map</source>
        <translation>Spielplan als Karte öffnen</translation>
    </message>
    <message>
        <source>Opening the board…</source>
        <translation>Spielplan wird geöffnet…</translation>
    </message>
    <message>
        <source>The board can&apos;t be opened.</source>
        <translation>Der Spielplan kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Import a board</source>
        <translation>Spielplan importieren</translation>
    </message>
    <message>
        <source>Import hex board</source>
        <translation>Spielplan importieren</translation>
    </message>
    <message>
        <source>Export the board</source>
        <translation>Spielplan exportieren</translation>
    </message>
    <message>
        <source>Writing the board…</source>
        <translation>Spielplan wird geschrieben…</translation>
    </message>
    <message>
        <source>The board can&apos;t be exported.</source>
        <translation>Der Spielplan kann nicht exportiert werden.</translation>
    </message>
    <message>
        <source>Exported the board.</source>
        <translation>Der Spielplan wurde exportiert.</translation>
    </message>
    <message>
        <source>Export the sight table</source>
        <translation>Sichttabelle exportieren</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Judging every pair of hexes…</source>
        <translation>Jedes Hexfeldpaar wird beurteilt…</translation>
    </message>
    <message>
        <source>The table can&apos;t be exported.</source>
        <translation>Die Tabelle kann nicht exportiert werden.</translation>
    </message>
    <message>
        <source>Exported the table. Pairs of hexes: %L1</source>
        <translation>Die Tabelle wurde exportiert. Hexfeldpaare: %L1</translation>
    </message>
    <message>
        <source>Teaching Boar&amp;ds</source>
        <translation>&amp;Übungspläne</translation>
    </message>
</context>
<context>
    <name>HexMap</name>
    <message>
        <source>there is no hex %1: the board has no hexes on the map</source>
        <translation>Hexfeld %1 gibt es nicht: Der Spielplan hat keine Felder auf der Karte</translation>
    </message>
    <message>
        <source>hex %1 is not on the board, which runs from %2 to %3</source>
        <translation>Hexfeld %1 liegt nicht auf dem Spielplan, der von %2 bis %3 reicht</translation>
    </message>
    <message>
        <source>hex %1 has no floor %2, only floor 0</source>
        <translation>Hexfeld %1 hat kein Stockwerk %2, nur Stockwerk 0</translation>
    </message>
    <message>
        <source>hex %1 has no floor %2, only floors %3 to %4</source>
        <translation>Hexfeld %1 hat kein Stockwerk %2, nur die Stockwerke %3 bis %4</translation>
    </message>
</context>
<context>
    <name>HexNumbering</name>
    <message>
        <source>“%1” is not a hex name such as P3, A5.26 or 0101</source>
        <translation>„%1“ ist kein Hexfeldname wie P3, A5.26 oder 0101</translation>
    </message>
    <message>
        <source>“%1” is not a hex name such as %2</source>
        <translation>„%1“ ist kein Hexfeldname wie %2</translation>
    </message>
    <message>
        <source>hex %1 is on another sheet than the board&apos;s “%2”</source>
        <translation>Hexfeld %1 liegt auf einem anderen Blatt als „%2“, dem des Spielplans</translation>
    </message>
</context>
<context>
    <name>HexReading</name>
    <message>
        <source>cell %1,%2 is off the hex board</source>
        <translation>Zelle %1,%2 liegt außerhalb des Spielplans</translation>
    </message>
</context>
<context>
    <name>HexRules</name>
    <message>
        <source>there is no rule set “%1”; there is %2</source>
        <translation>das Regelwerk „%1“ gibt es nicht; möglich sind: %2</translation>
    </message>
</context>
<context>
    <name>HexTable</name>
    <message>
        <source>the table&apos;s %L1 rows need at least %L2 MB, and the disk has %L3 MB free</source>
        <translation>die %L1 Zeilen der Tabelle brauchen mindestens %L2 MB, frei sind %L3 MB</translation>
    </message>
</context>
<context>
    <name>HexTools</name>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Remove hex overrides</source>
        <translation>Hex-Korrekturen entfernen</translation>
    </message>
    <message>
        <source>Paint hexes</source>
        <translation>Hexfelder malen</translation>
    </message>
    <message>
        <source>Paint hexsides</source>
        <translation>Hexseiten malen</translation>
    </message>
    <message>
        <source>Choose what to paint in the Hexes panel. Ctrl+click fills like hexes, and Shift takes overrides off.</source>
        <translation>Was gemalt wird, wählen Sie im Fenster Hex. Strg+Klick füllt gleiche Felder, Umschalt entfernt Korrekturen.</translation>
    </message>
    <message>
        <source>Show hex board</source>
        <translation>Spielplan anzeigen</translation>
    </message>
    <message>
        <source>Hex sight line</source>
        <translation>Hex-Sichtlinie</translation>
    </message>
    <message>
        <source>Drag from the viewer&apos;s hex to the target&apos;s, or drag either end. Click an end to change its floor.</source>
        <translation>Vom Feld des Beobachters zu dem des Ziels ziehen oder ein Ende ziehen. Ein Klick auf ein Ende wechselt das Stockwerk.</translation>
    </message>
    <message>
        <source>Move hex sight line</source>
        <translation>Hex-Sichtlinie verschieben</translation>
    </message>
    <message>
        <source>Draw hex sight line</source>
        <translation>Hex-Sichtlinie zeichnen</translation>
    </message>
</context>
<context>
    <name>HexWords</name>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Woods</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Trümmer</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Getreide</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Gestrüpp</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Crag</source>
        <translation>Felsen</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Obstgarten</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Depression</source>
        <translation>Senke</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Hecke</translation>
    </message>
    <message>
        <source>%1-storey building</source>
        <translation>Gebäude, %1-stöckig</translation>
    </message>
    <message>
        <source>Floor %1</source>
        <translation>%1. Stock</translation>
    </message>
    <message>
        <source>Under the bridge</source>
        <translation>Unter der Brücke</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Fahrbahn</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Sohle</translation>
    </message>
    <message>
        <source>Rim</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Ground in %1</source>
        <translation>Boden in %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>A terrain and a hex, such as &quot;Orchard in G8&quot;.</extracomment>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Blocked within the hex</source>
        <translation>Im Hexfeld selbst blockiert</translation>
    </message>
    <message>
        <source>Hidden in a depression at range %1</source>
        <translation>In einer Senke verdeckt, Entfernung %1</translation>
    </message>
    <message>
        <source>Blocked by a slope at range %1</source>
        <translation>Durch einen Hang blockiert, Entfernung %1</translation>
    </message>
    <message>
        <source>Blocked by an obstacle at range %1</source>
        <translation>Durch ein Hindernis blockiert, Entfernung %1</translation>
    </message>
    <message>
        <source>Blocked by a wall or hedge at range %1</source>
        <translation>Durch Mauer oder Hecke blockiert, Entfernung %1</translation>
    </message>
    <message>
        <source>Blind hex at range %1</source>
        <translation>Totes Feld, Entfernung %1</translation>
    </message>
    <message>
        <source>Blocked by hindrances of +%1 at range %2</source>
        <translation>Durch Behinderungen von +%1 blockiert, Entfernung %2</translation>
    </message>
    <message>
        <source>Clear at range %1, hindered +%2</source>
        <translation>Frei, Entfernung %1, Behinderung +%2</translation>
    </message>
    <message>
        <source>Clear at range %1</source>
        <translation>Frei, Entfernung %1</translation>
    </message>
    <message>
        <source>One more hex blocks as well.</source>
        <translation>Ein weiteres Hexfeld blockiert ebenfalls.</translation>
    </message>
    <message numerus="yes">
        <source>%n more hexes block as well.</source>
        <translation>
            <numerusform>%n weiteres Hexfeld blockiert ebenfalls.</numerusform>
            <numerusform>%n weitere Hexfelder blockieren ebenfalls.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing between the ends blocks or hinders.</source>
        <translation>Zwischen den Enden blockiert oder behindert nichts.</translation>
    </message>
    <message>
        <source>No hex lies between the ends.</source>
        <translation>Zwischen den Enden liegt kein Hexfeld.</translation>
    </message>
</context>
<context>
    <name>InspectorPanel</name>
    <message>
        <source>Various</source>
        <translation>Verschieden</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>it is missing</source>
        <translation>die Angabe fehlt</translation>
    </message>
    <message>
        <source>it must be %1</source>
        <translation>erwartet wird %1</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>a list of %1</source>
        <translation>eine Liste der Länge %1</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>a colour such as #a9c184</source>
        <translation>eine Farbe wie #a9c184</translation>
    </message>
    <message>
        <source>it is not JSON: %1, on line %2</source>
        <translation>das ist kein JSON: %1, in Zeile %2</translation>
    </message>
</context>
<context>
    <name>Judge</name>
    <message>
        <source>%L1 passing, %L2 failing</source>
        <translation>%L1 erfüllt, %L2 verfehlt</translation>
    </message>
    <message>
        <source>Passes.</source>
        <translation>Erfüllt.</translation>
    </message>
    <message>
        <source>Fails.</source>
        <translation>Verfehlt.</translation>
    </message>
    <message>
        <source>Passes by %1.</source>
        <translation>Mit %1 Spielraum erfüllt.</translation>
    </message>
    <message>
        <source>Fails by %1.</source>
        <translation>Um %1 verfehlt.</translation>
    </message>
    <message>
        <source>Marginal: half a metre of error would flip it.</source>
        <translation>Knapp: Ein halber Meter Fehler würde das Ergebnis kippen.</translation>
    </message>
    <message>
        <source>%L1% of the target is seen.</source>
        <translation>%L1&#xa0;% des Ziels sind sichtbar.</translation>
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
        <translation>Hexseite mit Mauer</translation>
    </message>
    <message>
        <source>Hedge hexside</source>
        <translation>Hexseite mit Hecke</translation>
    </message>
    <message>
        <source>Slope hexside</source>
        <translation>Hexseite mit Hang</translation>
    </message>
    <message>
        <source>Extreme slope hexside</source>
        <translation>Hexseite mit Steilhang</translation>
    </message>
    <message>
        <source>Contour</source>
        <translation>Höhenlinie</translation>
    </message>
    <message>
        <source>Every fifth contour</source>
        <translation>Jede fünfte Höhenlinie</translation>
    </message>
    <message>
        <source>%L1 to %L2 m</source>
        <translation>%L1 bis %L2 m</translation>
    </message>
    <message>
        <source>Hex: %1</source>
        <translation>Hexfeld: %1</translation>
    </message>
</context>
<context>
    <name>Knobs</name>
    <message>
        <source>Each pass</source>
        <translation>Je Strich</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>Weichheit</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Only over</source>
        <translation>Nur über</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>Gebogen</translation>
    </message>
    <message>
        <source>With its hills and hollows</source>
        <translation>Mit Hügeln und Mulden</translation>
    </message>
    <message>
        <source>Clear what is under it</source>
        <translation>Untergrund räumen</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English, but your language&apos;s name in the Language menu. If a model made the translation, say so after it.</extracomment>
        <translatorcomment>This whole file is model-translated. No native speaker has checked it.</translatorcomment>
        <translation>Deutsch (von einem Sprachmodell übersetzt)</translation>
    </message>
</context>
<context>
    <name>LanguageFeature</name>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes when Defilade next starts.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Defilade.</translation>
    </message>
    <message>
        <source>&amp;Restart Now</source>
        <translation>&amp;Jetzt neu starten</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>Spr&amp;ache (Language)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Viewer inside cover</source>
        <translation>Beobachter in der Bedeckung</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>ASL slopes</source>
        <translation>ASL: Hänge</translation>
    </message>
    <message>
        <source>Up-slope, P3 looks over the grain and the hedge.</source>
        <translation>Hangaufwärts blickt P3 über das Getreide und die Hecke.</translation>
    </message>
    <message>
        <source>From the foot of the slope, every grain hex hinders.</source>
        <translation>Vom Fuß des Hangs aus behindert jedes Getreidefeld.</translation>
    </message>
    <message>
        <source>The sixth hindrance ends the line.</source>
        <translation>Die sechste Behinderung beendet die Linie.</translation>
    </message>
    <message>
        <source>A slope between the ends does nothing.</source>
        <translation>Ein Hang zwischen den Enden bewirkt nichts.</translation>
    </message>
    <message>
        <source>With no slope to help, the hedge blocks.</source>
        <translation>Ohne helfenden Hang blockiert die Hecke.</translation>
    </message>
    <message>
        <source>ASL blind hexes</source>
        <translation>ASL: tote Felder</translation>
    </message>
    <message>
        <source>The orchard in G8 casts one blind hex.</source>
        <translation>Der Obstgarten in G8 erzeugt ein totes Feld.</translation>
    </message>
    <message>
        <source>The second hex behind it is seen.</source>
        <translation>Das zweite Feld dahinter ist sichtbar.</translation>
    </message>
    <message>
        <source>Woods on a hill blind the hex behind them.</source>
        <translation>Wald auf einem Hügel macht das Feld dahinter zum toten Feld.</translation>
    </message>
    <message>
        <source>Range and a lower target each add a blind hex.</source>
        <translation>Entfernung und ein tieferes Ziel fügen je ein totes Feld hinzu.</translation>
    </message>
    <message>
        <source>Leave by a side with no slope, and the plateau hides all below.</source>
        <translation>Über eine Seite ohne Hang verdeckt das Plateau alles Tiefere.</translation>
    </message>
    <message>
        <source>The halfway rule</source>
        <translation>Die Halbwegregel</translation>
    </message>
    <message>
        <source>A hex as high as the viewer doesn&apos;t block at halfway.</source>
        <translation>Ein Feld auf Höhe des Beobachters blockiert auf halbem Weg nicht.</translation>
    </message>
    <message>
        <source>One hex past halfway, it does.</source>
        <translation>Ein Feld weiter blockiert es.</translation>
    </message>
    <message>
        <source>A level lower, the limit moves one hex on.</source>
        <translation>Eine Stufe tiefer rückt die Grenze ein Feld weiter.</translation>
    </message>
    <message>
        <source>Past that limit, the lower hex blocks too.</source>
        <translation>Jenseits dieser Grenze blockiert auch das tiefere Feld.</translation>
    </message>
    <message>
        <source>The plain halfway rule makes no such allowance.</source>
        <translation>Die einfache Halbwegregel kennt diesen Zuschlag nicht.</translation>
    </message>
    <message>
        <source>A straight line is stricter still.</source>
        <translation>Eine Gerade ist noch strenger.</translation>
    </message>
    <message>
        <source>CWB slope hexsides</source>
        <translation>CWB: Hexseiten mit Hang</translation>
    </message>
    <message>
        <source>The hex at the top of a slope is always seen.</source>
        <translation>Das Feld an der Hangkante ist immer sichtbar.</translation>
    </message>
    <message>
        <source>From its foot, nothing higher is seen beyond that.</source>
        <translation>Vom Fuß aus ist dahinter nichts Höheres sichtbar.</translation>
    </message>
    <message>
        <source>Under the strict rule, more height doesn&apos;t help.</source>
        <translation>Nach der strengen Regel hilft auch mehr Höhe nicht.</translation>
    </message>
    <message>
        <source>Under the relaxed rule, a hex above the slope&apos;s top is seen.</source>
        <translation>Nach der gelockerten Regel ist ein Feld über der Hangkante sichtbar.</translation>
    </message>
    <message>
        <source>One hex back from the foot, the slope is ignored.</source>
        <translation>Ein Feld vom Fuß entfernt zählt der Hang nicht mehr.</translation>
    </message>
    <message>
        <source>Next example</source>
        <translation>Nächstes Beispiel</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
</context>
<context>
    <name>Limits</name>
    <message>
        <source>a map of %L1 × %L2 m is outside the limits: each side must be from 20 to 81,920 m (2 to 8,192 cells)</source>
        <translation>eine Karte von %L1 × %L2 m liegt außerhalb der Grenzen: Jede Seite muss 20 bis 81.920 m messen (2 bis 8.192 Zellen)</translation>
    </message>
    <message>
        <source>ground at %L1 m is outside the limits of -500 to 9,000 m</source>
        <translation>eine Geländehöhe von %L1 m liegt außerhalb der Grenzen von -500 bis 9.000 m</translation>
    </message>
    <message>
        <source>a height of %L1 m is outside the limits of 0 to 1,000 m</source>
        <translation>eine Höhe von %L1 m liegt außerhalb der Grenzen von 0 bis 1.000 m</translation>
    </message>
    <message>
        <source>cell %1,%2 is off the map, which runs from 0,0 to %3,%4</source>
        <translation>Zelle %1,%2 liegt außerhalb der Karte, die von 0,0 bis %3,%4 reicht</translation>
    </message>
    <message>
        <source>%L1 is outside the limits of %L2 to %L3</source>
        <translation>%L1 liegt außerhalb der Grenzen von %L2 bis %L3</translation>
    </message>
</context>
<context>
    <name>LineHandles</name>
    <message>
        <source>Reshape line</source>
        <translation>Linie umformen</translation>
    </message>
</context>
<context>
    <name>LineTools</name>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Draw a road.</source>
        <translation>Zeichnet eine Straße.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Feldweg</translation>
    </message>
    <message>
        <source>Draw a track.</source>
        <translation>Zeichnet einen Feldweg.</translation>
    </message>
    <message>
        <source>Wadi</source>
        <translation>Wadi</translation>
    </message>
    <message>
        <source>Draw a wadi.</source>
        <translation>Zeichnet ein Wadi.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Draw a wall.</source>
        <translation>Zeichnet eine Mauer.</translation>
    </message>
    <message>
        <source>Build a bridge</source>
        <translation>Brücke bauen</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n ford(s).</source>
        <translation>
            <numerusform>Dadurch entsteht eine Furt.</numerusform>
            <numerusform>Dadurch entstehen %n Furten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Build %n Bridge(s)</source>
        <translation>
            <numerusform>Brücke bauen</numerusform>
            <numerusform>%n Brücken bauen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LooseBoard</name>
    <message>
        <source>this map has no room for hex %1; open the board as a map of its own</source>
        <translation>diese Karte hat keinen Platz für Hexfeld %1; öffnen Sie den Spielplan als eigene Karte</translation>
    </message>
</context>
<context>
    <name>MapDialogs</name>
    <message>
        <source>North-west</source>
        <translation>Nordwest</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>North-east</source>
        <translation>Nordost</translation>
    </message>
    <message>
        <source>West</source>
        <translation>West</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>South-west</source>
        <translation>Südwest</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süd</translation>
    </message>
    <message>
        <source>South-east</source>
        <translation>Südost</translation>
    </message>
    <message>
        <source>Resize map</source>
        <translation>Kartengröße ändern</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Nothing is stretched. New ground is open, and carries on from the old edge.</source>
        <translation>Nichts wird gestreckt. Neues Gelände ist Freifläche und setzt den alten Rand fort.</translation>
    </message>
    <message>
        <source>Replace cover</source>
        <translation>Bedeckung ersetzen</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>&amp;With</source>
        <translation>&amp;Durch</translation>
    </message>
    <message>
        <source>On the whole map. Mark an area first to limit it.</source>
        <translation>Auf der ganzen Karte. Zum Eingrenzen zuerst einen Bereich markieren.</translation>
    </message>
    <message>
        <source>In the marked area.</source>
        <translation>Im markierten Bereich.</translation>
    </message>
    <message>
        <source>Import heightmap</source>
        <translation>Heightmap importieren</translation>
    </message>
    <message>
        <source>The heightmap can&apos;t be imported.</source>
        <translation>Die Heightmap kann nicht importiert werden.</translation>
    </message>
    <message>
        <source>%L1 × %L2 pixels</source>
        <translation>%L1 × %L2 Pixel</translation>
    </message>
    <message>
        <source>Black is</source>
        <translation>Schwarz ist</translation>
    </message>
    <message>
        <source>White is</source>
        <translation>Weiß ist</translation>
    </message>
    <message>
        <source>It &amp;covers</source>
        <translation>A&amp;usdehnung</translation>
    </message>
    <message>
        <source>A pixel is %1 by %2.</source>
        <translation>Ein Pixel misst %1 mal %2.</translation>
    </message>
    <message>
        <source>The map takes this size, from its north-west corner.</source>
        <translation>Die Karte erhält diese Größe, von ihrer Nordwestecke aus.</translation>
    </message>
    <message>
        <source>It has only 256 shades, which may show as terraces.</source>
        <translation>Sie hat nur 256 Graustufen, was Terrassen ergeben kann.</translation>
    </message>
    <message>
        <source>White must be higher than black.</source>
        <translation>Weiß muss höher sein als Schwarz.</translation>
    </message>
</context>
<context>
    <name>MapEdits</name>
    <message>
        <source>together they have more than the limit of %1 types</source>
        <translation>zusammen überschreiten sie die Grenze von %1 Typen</translation>
    </message>
    <message numerus="yes">
        <source>%n structure(s) or marker(s) fell outside the map. Undo brings them back.</source>
        <translation>
            <numerusform>Ein Bauwerk oder Marker lag außerhalb der Karte. Rückgängig holt es zurück.</numerusform>
            <numerusform>%n Bauwerke oder Marker lagen außerhalb der Karte. Rückgängig holt sie zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace %1 with %2</source>
        <translation>%1 durch %2 ersetzen</translation>
    </message>
</context>
<context>
    <name>MapFile</name>
    <message>
        <source>row %1 holds an impossible value</source>
        <translation>Zeile %1 enthält einen unmöglichen Wert</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>its structures and shapes take more than the limit of %1 MB</source>
        <translation>Bauwerke und Formen überschreiten die Grenze von %1 MB</translation>
    </message>
    <message>
        <source>the map is damaged</source>
        <translation>die Karte ist beschädigt</translation>
    </message>
    <message>
        <source>it is not a Defilade map</source>
        <translation>das ist keine Defilade-Karte</translation>
    </message>
    <message>
        <source>it was saved by a newer Defilade, in format %1; this one reads up to format %2. Update Defilade to open it</source>
        <translation>sie wurde von einem neueren Defilade im Format %1 gespeichert; dieses liest bis Format %2. Aktualisieren Sie Defilade, um sie zu öffnen</translation>
    </message>
    <message>
        <source>its previous version can&apos;t be kept</source>
        <translation>die vorige Version kann nicht aufbewahrt werden</translation>
    </message>
    <message>
        <source>it is another kind of file, and would be lost; name the map .defilade</source>
        <translation>das ist eine andere Art von Datei, die verloren ginge; lassen Sie den Namen der Karte auf .defilade enden</translation>
    </message>
</context>
<context>
    <name>MapJson</name>
    <message>
        <source>they overlap, or are out of order</source>
        <translation>sie überlappen sich oder stehen in falscher Reihenfolge</translation>
    </message>
    <message>
        <source>there are none</source>
        <translation>es gibt keine</translation>
    </message>
    <message>
        <source>structure %1 overlaps another</source>
        <translation>Bauwerk %1 überlappt ein anderes</translation>
    </message>
    <message>
        <source>the banks of structure %1 are not among its cells</source>
        <translation>die Ufer von Bauwerk %1 gehören nicht zu seinen Zellen</translation>
    </message>
    <message>
        <source>its shapes are longer than the limit of 100,000 km in all</source>
        <translation>die Formen überschreiten zusammen die Grenze von 100.000 km</translation>
    </message>
    <message>
        <source>shape %1 lacks its points, its cover or its wall</source>
        <translation>der Form %1 fehlen die Punkte, die Bedeckung oder die Mauer</translation>
    </message>
    <message>
        <source>sight line %1 follows a unit that isn&apos;t there</source>
        <translation>Sichtlinie %1 folgt einer Einheit, die es nicht gibt</translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Rename map</source>
        <translation>Karte umbenennen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>Höhenlinien</translation>
    </message>
    <message>
        <source>Counts the earth&apos;s bulge in every sight line: 1.7 m at the middle of a 10 km line.</source>
        <translation>Rechnet die Erdwölbung in jede Sichtlinie ein: 1,7 m in der Mitte einer Linie von 10 km.</translation>
    </message>
    <message>
        <source>Contour interval</source>
        <translation>Äquidistanz</translation>
    </message>
    <message>
        <source>Earth&apos;s curvature</source>
        <translation>Erdkrümmung</translation>
    </message>
    <message>
        <source>Map, %L1 × %L2 km</source>
        <translation>Karte, %L1 × %L2 km</translation>
    </message>
</context>
<context>
    <name>MarkerTools</name>
    <message>
        <source>Change range</source>
        <translation>Reichweite ändern</translation>
    </message>
    <message>
        <source>Sight line</source>
        <translation>Sichtlinie</translation>
    </message>
    <message>
        <source>Drag from the viewer to the target, or drag either end. P pins the line, so that the next one is added.</source>
        <translation>Vom Beobachter zum Ziel ziehen oder ein Ende ziehen. P heftet die Linie an, sodass die nächste hinzukommt.</translation>
    </message>
    <message>
        <source>Move sight line</source>
        <translation>Sichtlinie verschieben</translation>
    </message>
    <message>
        <source>Draw sight line</source>
        <translation>Sichtlinie zeichnen</translation>
    </message>
    <message>
        <source>Place unit</source>
        <translation>Einheit setzen</translation>
    </message>
    <message>
        <source>Click to place a tank or other unit. Drag it, or its range ring, and the arcs follow.</source>
        <translation>Ein Klick setzt einen Panzer oder eine andere Einheit. Zieht man sie oder ihren Ring, folgen die Sektoren.</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Place a tank first, then click where its attacker stands. It aims at the selected tank, or else the nearest.</source>
        <translation>Erst einen Panzer setzen, dann den Standort des Angreifers anklicken. Er zielt auf den gewählten oder nächsten Panzer.</translation>
    </message>
    <message>
        <source>Aim attacker</source>
        <translation>Angreifer ausrichten</translation>
    </message>
    <message>
        <source>Move unit</source>
        <translation>Einheit verschieben</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Karte</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Overlay</source>
        <translation>&amp;Overlay</translation>
    </message>
    <message>
        <source>T&amp;actics</source>
        <translation>&amp;Taktik</translation>
    </message>
    <message>
        <source>He&amp;xes</source>
        <translation>He&amp;xfelder</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>New from Real &amp;Ground…</source>
        <translation>Neu aus echtem &amp;Gelände…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Go Back to the Previous &amp;Version</source>
        <translation>Zurück zur vorigen &amp;Version</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Delete Selected</source>
        <translation>Auswahl &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>&amp;Tastenkürzel…</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Größerer Pinsel</translation>
    </message>
    <message>
        <source>&amp;Cover</source>
        <translation>&amp;Bedeckung</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit the Map</source>
        <translation>Karte &amp;einpassen</translation>
    </message>
    <message>
        <source>&amp;Plan Only</source>
        <translation>Nur &amp;Plan</translation>
    </message>
    <message>
        <source>&amp;Both Views</source>
        <translation>&amp;Beide Ansichten</translation>
    </message>
    <message>
        <source>&amp;Relief Only</source>
        <translation>Nur &amp;Relief</translation>
    </message>
    <message>
        <source>Pa&amp;nels</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>Farb&amp;schema</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;About Defilade</source>
        <translation>Über &amp;Defilade</translation>
    </message>
    <message>
        <source>About Defilade</source>
        <translation>Über Defilade</translation>
    </message>
    <message>
        <source>Defilade %1
A battle-map editor and line-of-sight visualiser.</source>
        <translation>Defilade %1
Ein Editor für Gefechtskarten, der Sichtlinien zeigt.</translation>
    </message>
    <message>
        <source>Show or &amp;Hide the Profile</source>
        <translation>Pr&amp;ofil ein- oder ausblenden</translation>
    </message>
</context>
<context>
    <name>Moving</name>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
</context>
<context>
    <name>NoteTools</name>
    <message>
        <source>%1 on %2°, %3</source>
        <translation>%1 in Richtung %2°, %3</translation>
    </message>
    <message>
        <source>%1 in all, %2</source>
        <translation>%1 insgesamt, %2</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Drag for distance, bearing and rise. Or click along a route; Enter finishes.</source>
        <translation>Ziehen misst Entfernung, Richtung und Anstieg. Oder eine Strecke entlangklicken; Eingabe schließt ab.</translation>
    </message>
    <message>
        <source>Place name</source>
        <translation>Ortsname</translation>
    </message>
    <message>
        <source>Click, type the name, and press Enter. Drag a name to move it.</source>
        <translation>Klicken, den Namen tippen und Eingabe drücken. Ziehen verschiebt einen Namen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Add a place name</source>
        <translation>Ortsnamen hinzufügen</translation>
    </message>
    <message>
        <source>Move a place name</source>
        <translation>Ortsnamen verschieben</translation>
    </message>
</context>
<context>
    <name>OsmFile</name>
    <message>
        <source>it is damaged, cut short, or not OpenStreetMap data (%1)</source>
        <translation>die Datei ist beschädigt, unvollständig oder enthält keine OpenStreetMap-Daten (%1)</translation>
    </message>
    <message>
        <source>it holds no features</source>
        <translation>die Datei enthält keine Objekte</translation>
    </message>
</context>
<context>
    <name>OutlineTools</name>
    <message>
        <source>Polygon or lasso</source>
        <translation>Polygon oder Lasso</translation>
    </message>
    <message>
        <source>Outline an area of cover.</source>
        <translation>Umreißt eine Fläche mit Bedeckung.</translation>
    </message>
    <message>
        <source>Build a village</source>
        <translation>Dorf bauen</translation>
    </message>
    <message numerus="yes">
        <source>%n house(s)</source>
        <translation>
            <numerusform>%n Haus</numerusform>
            <numerusform>%n Häuser</numerusform>
        </translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Dorf</translation>
    </message>
    <message>
        <source>Draw the streets first, then its outline.</source>
        <translation>Erst die Straßen zeichnen, dann den Umriss.</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Built up between</source>
        <translation>Dazwischen bebaut</translation>
    </message>
</context>
<context>
    <name>OverlayLayer</name>
    <message>
        <source>No overlay</source>
        <translation>Kein Overlay</translation>
    </message>
    <message>
        <source>What it sees</source>
        <translation>Was es sieht</translation>
    </message>
    <message>
        <source>From where it is seen</source>
        <translation>Von wo es gesehen wird</translation>
    </message>
    <message>
        <source>Seen by how many</source>
        <translation>Von wie vielen gesehen</translation>
    </message>
    <message>
        <source>Lowest visible height</source>
        <translation>Niedrigste sichtbare Höhe</translation>
    </message>
    <message>
        <source>Exposure map</source>
        <translation>Einsehbarkeit</translation>
    </message>
    <message>
        <source>%1: %L2%</source>
        <translation>%1: %L2&#xa0;%</translation>
    </message>
    <message>
        <source>Spotting × %L1</source>
        <translation>Aufklärung × %L1</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>Dead ground</source>
        <translation>Sichttoter Raum</translation>
    </message>
    <message>
        <source>Higher</source>
        <translation>Höher</translation>
    </message>
    <message>
        <source>Seen by %L1%</source>
        <translation>Von %L1&#xa0;% gesehen</translation>
    </message>
    <message>
        <source>By none</source>
        <translation>Von keinem</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Sichtbar</translation>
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
        <translation>%1 malen</translation>
    </message>
</context>
<context>
    <name>PasteTools</name>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Move marked area</source>
        <translation>Markierten Bereich verschieben</translation>
    </message>
    <message>
        <source>Mark an area or select structures, then drag to move them. Ctrl+R turns, Ctrl+F flips.</source>
        <translation>Bereich markieren oder Bauwerke wählen, dann ziehen. Strg+R dreht, Strg+F spiegelt.</translation>
    </message>
    <message>
        <source>First mark an area, or select structures.</source>
        <translation>Markieren Sie zuerst einen Bereich oder wählen Sie Bauwerke.</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>Click to put down what you copied, as often as you like. Ctrl+R turns, Ctrl+F flips.</source>
        <translation>Jeder Klick setzt das Kopierte ab, so oft Sie wollen. Strg+R dreht, Strg+F spiegelt.</translation>
    </message>
    <message>
        <source>First copy something, or choose a stamp in the Edit menu.</source>
        <translation>Kopieren Sie zuerst etwas oder wählen Sie im Menü Bearbeiten einen Stempel.</translation>
    </message>
</context>
<context>
    <name>Pasting</name>
    <message>
        <source>the map has %1 types already, and no room for “%2”</source>
        <translation>die Karte hat schon %1 Typen und keinen Platz für „%2“</translation>
    </message>
</context>
<context>
    <name>PathDrag</name>
    <message>
        <source>Drag freehand, or click its points; Enter finishes, Backspace drops a point.</source>
        <translation>Freihand ziehen oder Punkte klicken; Eingabe schließt ab, Rücktaste nimmt einen Punkt zurück.</translation>
    </message>
</context>
<context>
    <name>Pdf</name>
    <message>
        <source>the sheet would be %L1 × %L2 mm, and a PDF page is at most %L3 mm a side; choose a smaller scale, or tile it</source>
        <translation>das Blatt wäre %L1 × %L2 mm groß, eine PDF-Seite misst aber höchstens %L3 mm je Seite; wählen Sie einen kleineren Maßstab oder mehrere Blätter</translation>
    </message>
    <message>
        <source>a page can&apos;t be started</source>
        <translation>eine Seite kann nicht begonnen werden</translation>
    </message>
    <message>
        <source>the last page can&apos;t be finished</source>
        <translation>die letzte Seite kann nicht abgeschlossen werden</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>the picture would be %L1 × %L2 pixels, and the limit is %L3 a side; choose a lower resolution or a smaller scale</source>
        <translation>das Bild hätte %L1 × %L2 Pixel, die Grenze liegt bei %L3 je Seite; wählen Sie eine geringere Auflösung oder einen kleineren Maßstab</translation>
    </message>
    <message>
        <source>at this scale that is %L1 dots an inch, which must be from %L2 to %L3</source>
        <translation>in diesem Maßstab sind das %L1 Punkte je Zoll; erlaubt sind %L2 bis %L3</translation>
    </message>
</context>
<context>
    <name>PictureFile</name>
    <message>
        <source>it is damaged or cut short</source>
        <translation>die Datei ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>it is larger than the limit of %L1 pixels a side</source>
        <translation>das Bild überschreitet die Grenze von %L1 Pixeln je Seite</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>it is not a readable TIFF</source>
        <translation>das ist kein lesbares TIFF</translation>
    </message>
    <message>
        <source>it has more than 8 bits a colour, as elevation files do; save it as an ordinary picture</source>
        <translation>die Datei hat wie Höhendaten mehr als 8 Bit je Farbe; speichern Sie sie als gewöhnliches Bild</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>an area can have no more than %L1 cells</source>
        <translation>ein Bereich kann höchstens %L1 Zellen haben</translation>
    </message>
</context>
<context>
    <name>Png</name>
    <message>
        <source>it can&apos;t be written: %1</source>
        <translation>Schreiben ist nicht möglich: %1</translation>
    </message>
</context>
<context>
    <name>Positions</name>
    <message>
        <source>the search area may span no more than %L1 cells</source>
        <translation>der Suchbereich darf höchstens %L1 Zellen umfassen</translation>
    </message>
    <message>
        <source>Hull-down to %L1% of the threat, and exposed to %L2%.</source>
        <translation>Teilgedeckt gegen %L1&#xa0;% der Bedrohung, ungedeckt gegen %L2&#xa0;%.</translation>
    </message>
    <message>
        <source>The gun can&apos;t clear the crest for %L1% of the threat.</source>
        <translation>Gegen %L1&#xa0;% der Bedrohung kommt das Rohr nicht über den Kamm.</translation>
    </message>
    <message>
        <source>The gun can&apos;t depress enough on this slope for %L1% of the threat.</source>
        <translation>Gegen %L1&#xa0;% der Bedrohung lässt sich das Rohr an diesem Hang nicht weit genug senken.</translation>
    </message>
    <message>
        <source>The gun can&apos;t elevate enough for %L1% of the threat.</source>
        <translation>Gegen %L1&#xa0;% der Bedrohung lässt sich das Rohr nicht weit genug erhöhen.</translation>
    </message>
    <message>
        <source>The gun bears on all that it faces hull-down.</source>
        <translation>Die Kanone wirkt auf alles, wogegen die Stellung teilgedeckt ist.</translation>
    </message>
    <message>
        <source>It can reverse %1 out of sight.</source>
        <translation>Nach %1 Zurücksetzen ist das Fahrzeug außer Sicht.</translation>
    </message>
    <message>
        <source>There is no hidden ground just behind it.</source>
        <translation>Direkt dahinter liegt kein verdecktes Gelände.</translation>
    </message>
</context>
<context>
    <name>PresetButtons</name>
    <message>
        <source>ASL: 40 m hexes, 10 m levels</source>
        <translation>ASL: Hexfelder zu 40 m, Stufen zu 10 m</translation>
    </message>
    <message>
        <source>TCS: 125 m hexes, 20 m levels</source>
        <translation>TCS: Hexfelder zu 125 m, Stufen zu 20 m</translation>
    </message>
    <message>
        <source>CWB: 200 yd hexes, 30 ft levels</source>
        <translation>CWB: Hexfelder zu 200 yd, Stufen zu 30 ft</translation>
    </message>
    <message>
        <source>New hex board</source>
        <translation>Neuer Spielplan</translation>
    </message>
    <message>
        <source>The old board&apos;s overrides went with it. Undo brings them back.</source>
        <translation>Mit dem alten Spielplan sind auch seine Korrekturen entfernt. Rückgängig holt sie zurück.</translation>
    </message>
</context>
<context>
    <name>RasterImport</name>
    <message>
        <source>its cells are in degrees, not 10 m squares; use “bake” to resample it</source>
        <translation>die Zellen sind in Grad statt 10-m-Quadrate; rechnen Sie sie mit „bake“ um</translation>
    </message>
    <message>
        <source>its cells are %1 × %2 m, not 10 m squares; use “bake” to resample it</source>
        <translation>die Zellen messen %1 × %2 m statt 10 × 10 m; rechnen Sie sie mit „bake“ um</translation>
    </message>
    <message>
        <source>its rows run from south to north, which would mirror the map; use “bake” to resample it</source>
        <translation>die Zeilen laufen von Süd nach Nord, was die Karte spiegeln würde; rechnen Sie sie mit „bake“ um</translation>
    </message>
    <message>
        <source>it has %1 × %2 cells, and the elevation has %3 × %4</source>
        <translation>die Datei hat %1 × %2 Zellen, die Höhendaten haben %3 × %4</translation>
    </message>
    <message>
        <source>it doesn&apos;t lie on the same grid as the elevation</source>
        <translation>die Datei liegt nicht auf demselben Raster wie die Höhendaten</translation>
    </message>
    <message>
        <source>%1: cell %2,%3: %4</source>
        <translation>%1: Zelle %2,%3: %4</translation>
    </message>
    <message>
        <source>%1 is not one of the codes 0 to %2</source>
        <translation>%1 ist keiner der Codes 0 bis %2</translation>
    </message>
    <message>
        <source>it has no height; use “bake”, which fills voids</source>
        <translation>die Höhe fehlt; „bake“ füllt solche Lücken</translation>
    </message>
</context>
<context>
    <name>Readings</name>
    <message>
        <source>Exposed at %1: the hull can be hit</source>
        <translation>Ungedeckt auf %1: Wanne treffbar</translation>
    </message>
    <message>
        <source>Clear at %1</source>
        <translation>Freie Sicht auf %1</translation>
    </message>
    <message>
        <source>Hull-down behind %1: the hull can&apos;t be hit</source>
        <translation>Teilgedeckt hinter %1: Wanne geschützt</translation>
    </message>
    <message>
        <source>a crest</source>
        <translation>einem Kamm</translation>
    </message>
    <message>
        <source>Blocked by %1 at %2, by %3</source>
        <translation>Blockiert durch %1 bei %2, um %3</translation>
    </message>
    <message>
        <source>Spotting × %L1</source>
        <translation>Aufklärung × %L1</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>Hull-down</source>
        <translation>Teilgedeckt</translation>
    </message>
    <message>
        <source>Exposed</source>
        <translation>Ungedeckt</translation>
    </message>
    <message>
        <source>Off the map</source>
        <translation>Außerhalb der Karte</translation>
    </message>
</context>
<context>
    <name>Rebake</name>
    <message>
        <source>Bake the ground again</source>
        <translation>Gelände neu erzeugen</translation>
    </message>
    <message>
        <source>Bake the features again</source>
        <translation>Objekte neu erzeugen</translation>
    </message>
</context>
<context>
    <name>ReliefPicture</name>
    <message>
        <source>Heights × %L1</source>
        <translation>Höhen × %L1</translation>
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
        <translation>Keine Route: Am Start kann kein Fahrzeug stehen</translation>
    </message>
    <message>
        <source>No route: a vehicle can&apos;t stand at the goal</source>
        <translation>Keine Route: Am Ziel kann kein Fahrzeug stehen</translation>
    </message>
    <message>
        <source>No route: the goal can&apos;t be reached</source>
        <translation>Keine Route: Das Ziel ist nicht erreichbar</translation>
    </message>
    <message>
        <source>%1 for %2, %L3% chance of bogging</source>
        <translation>%1 für %2, Festfahrrisiko %L3&#xa0;%</translation>
    </message>
    <message>
        <source>%1 for %2, no risk of bogging</source>
        <translation>%1 für %2, kein Festfahrrisiko</translation>
    </message>
    <message>
        <source>Never seen</source>
        <translation>Nie eingesehen</translation>
    </message>
    <message>
        <source>Seen for %1 and %2</source>
        <translation>Eingesehen auf %1 und für %2</translation>
    </message>
</context>
<context>
    <name>RoutePlan</name>
    <message>
        <source>the catalogue has no vehicle</source>
        <translation>der Katalog enthält kein Fahrzeug</translation>
    </message>
</context>
<context>
    <name>SampleChecks</name>
    <message>
        <source>Ridge is hull-down to the bridge</source>
        <translation>Kamm ist zur Brücke teilgedeckt</translation>
    </message>
    <message>
        <source>Ridge sees the bridge road</source>
        <translation>Kamm sieht die Brückenstraße</translation>
    </message>
    <message>
        <source>Ridge sees over the south groves</source>
        <translation>Kamm sieht über die Südhaine</translation>
    </message>
    <message>
        <source>Groves screen the north</source>
        <translation>Haine decken den Norden</translation>
    </message>
    <message>
        <source>Red&apos;s set-up can&apos;t see Blue&apos;s</source>
        <translation>Rot sieht Blaus Aufstellung nicht</translation>
    </message>
    <message>
        <source>Farm wall hides a prone team</source>
        <translation>Hofmauer verbirgt Liegende</translation>
    </message>
    <message>
        <source>West farm masks the road</source>
        <translation>Westhof verdeckt die Straße</translation>
    </message>
    <message>
        <source>Rifle section</source>
        <translation>Schützengruppe</translation>
    </message>
    <message>
        <source>MG team</source>
        <translation>MG-Trupp</translation>
    </message>
    <message>
        <source>Groves screen it by hex, too</source>
        <translation>Haine decken auch im Hex</translation>
    </message>
</context>
<context>
    <name>SampleMap</name>
    <message>
        <source>Zeitun bridge</source>
        <translation>Zeitun-Brücke</translation>
    </message>
    <message>
        <source>The tower</source>
        <translation>Der Turm</translation>
    </message>
    <message>
        <source>Olive press</source>
        <translation>Ölmühle</translation>
    </message>
    <message>
        <source>West farm</source>
        <translation>Westhof</translation>
    </message>
</context>
<context>
    <name>SculptTools</name>
    <message>
        <source>Bumps</source>
        <translation>Buckel</translation>
    </message>
    <message>
        <source>Grade %L1%</source>
        <translation>Steigung %L1&#xa0;%</translation>
    </message>
    <message>
        <source>Raise ground</source>
        <translation>Gelände anheben</translation>
    </message>
    <message>
        <source>Drag or hold to raise the ground.</source>
        <translation>Ziehen oder Halten hebt das Gelände an.</translation>
    </message>
    <message>
        <source>Lower ground</source>
        <translation>Gelände absenken</translation>
    </message>
    <message>
        <source>Drag or hold to lower the ground.</source>
        <translation>Ziehen oder Halten senkt das Gelände ab.</translation>
    </message>
    <message>
        <source>Smooth ground</source>
        <translation>Gelände glätten</translation>
    </message>
    <message>
        <source>Drag or hold to even out the ground.</source>
        <translation>Ziehen oder Halten glättet das Gelände.</translation>
    </message>
    <message>
        <source>Set height</source>
        <translation>Höhe setzen</translation>
    </message>
    <message>
        <source>Drag to bring the ground to one height. Ctrl+click takes it from the map.</source>
        <translation>Ziehen bringt das Gelände auf eine Höhe. Strg+Klick übernimmt sie von der Karte.</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Drag from one place to another for an even slope between them.</source>
        <translation>Ziehen von einem Ort zum anderen legt einen gleichmäßigen Hang dazwischen an.</translation>
    </message>
    <message>
        <source>Roughen ground</source>
        <translation>Gelände aufrauen</translation>
    </message>
    <message>
        <source>Drag to give the ground small folds and hummocks.</source>
        <translation>Ziehen gibt dem Gelände kleine Falten und Buckel.</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Select and move</source>
        <translation>Auswählen und verschieben</translation>
    </message>
    <message>
        <source>Click or drag anything; Shift adds a structure. On a selected line, drag to bend it, Ctrl+click a point to drop it, or Shift+drag it whole.</source>
        <translation>Klicken oder ziehen; Umschalt wählt dazu. Linien: Ziehen biegt, Strg+Klick löscht einen Punkt, Umschalt+Ziehen verschiebt.</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>at %1 the map needs %L2 sheets, and the limit is %L3; choose a smaller scale or larger paper</source>
        <translation>bei %1 braucht die Karte %L2 Blätter, die Grenze liegt bei %L3; wählen Sie einen kleineren Maßstab oder größeres Papier</translation>
    </message>
    <message>
        <source>joins %1</source>
        <translation>Anschluss %1</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation>Maßstab %1</translation>
    </message>
    <message>
        <source>Sheet index. Neighbours overlap by %L1 mm: cut along the crop marks, and join them.</source>
        <translation>Blattübersicht. Nachbarblätter überlappen um %L1 mm: an den Schnittmarken schneiden und zusammenfügen.</translation>
    </message>
</context>
<context>
    <name>Shelling</name>
    <message>
        <source>a team needs a standing building or a wall</source>
        <translation>ein Trupp braucht ein stehendes Gebäude oder eine Mauer</translation>
    </message>
    <message>
        <source>a structure holds no more than %1 teams</source>
        <translation>ein Bauwerk fasst höchstens %1 Trupps</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Trupp %1</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>Eingestürzt</translation>
    </message>
    <message>
        <source>Breached here</source>
        <translation>Hier durchbrochen</translation>
    </message>
    <message>
        <source>Fallen</source>
        <translation>Zerstört</translation>
    </message>
    <message numerus="yes">
        <source>Intact: it takes %n round(s)</source>
        <translation>
            <numerusform>Unversehrt: fällt nach %n Schuss</numerusform>
            <numerusform>Unversehrt: fällt nach %n Schuss</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Damaged: %1 of %n round(s)</source>
        <translation>
            <numerusform>Beschädigt: %1 von %n Schuss</numerusform>
            <numerusform>Beschädigt: %1 von %n Schuss</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Shortcuts</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keine</translation>
    </message>
    <message>
        <source>New keys</source>
        <translation>Neue Tasten</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>The views need that key for themselves.</source>
        <translation>Diese Taste brauchen die Ansichten selbst.</translation>
    </message>
    <message>
        <source>“%1” has lost those keys.</source>
        <translation>„%1“ hat diese Tasten verloren.</translation>
    </message>
    <message>
        <source>Click a command, and press its new keys.</source>
        <translation>Klicken Sie auf einen Befehl und drücken Sie seine neuen Tasten.</translation>
    </message>
</context>
<context>
    <name>SightPage</name>
    <message>
        <source>Hex overlay</source>
        <translation>Hex-Overlay</translation>
    </message>
    <message>
        <source>True sight</source>
        <translation>Echte Sicht</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Eye height</source>
        <translation>Augenhöhe</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>True sight is judged between points this high above the hexes&apos; centres.</source>
        <translation>Die echte Sicht wird zwischen Punkten in dieser Höhe über den Hexmitten beurteilt.</translation>
    </message>
    <message>
        <source>Press Y, and click the viewer&apos;s hex.</source>
        <translation>Drücken Sie Y und klicken Sie auf das Feld des Beobachters.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Clear only by %1: %2%</source>
        <translation>Nur frei nach „%1“: %2&#xa0;%</translation>
    </message>
    <message>
        <source>Lines judged: %L1 of %L2</source>
        <translation>Beurteilte Linien: %L1 von %L2</translation>
    </message>
    <message>
        <source>Orchards in leaf (April–October)</source>
        <translation>Obstgärten belaubt (Apr.–Okt.)</translation>
    </message>
    <message>
        <source>Grain standing (June–September)</source>
        <translation>Getreide steht (Juni–Sept.)</translation>
    </message>
    <message>
        <source>Cover levels</source>
        <translation>Wald, Gebäude</translation>
    </message>
    <message>
        <source>Slope hexsides</source>
        <translation>Hangseiten</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignoriert</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>Streng</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Gelockert</translation>
    </message>
    <message>
        <source>How many levels woods and buildings add to their hex.</source>
        <translation>Um wie viele Stufen Wald und Gebäude ihr Hexfeld erhöhen.</translation>
    </message>
</context>
<context>
    <name>SightPairs</name>
    <message>
        <source>%1: line %2: %3</source>
        <translation>%1: Zeile %2: %3</translation>
    </message>
</context>
<context>
    <name>Sketch</name>
    <message>
        <source>As they see us: %1</source>
        <translation>So sehen sie uns: %1</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>%L1 weitere</translation>
    </message>
    <message>
        <source>Checks conflict: it takes %1 to satisfy %2, but no more than %3 for %4.</source>
        <translation>Prüfungen widersprechen sich: %2 verlangt %1, aber %4 erlaubt höchstens %3.</translation>
    </message>
    <message>
        <source>Any lower breaks %1.</source>
        <translation>Darunter scheitert %1.</translation>
    </message>
    <message>
        <source>Any higher breaks %1.</source>
        <translation>Darüber scheitert %1.</translation>
    </message>
    <message>
        <source>No height of this mends %1.</source>
        <translation>Keine Höhe hiervon erfüllt %1.</translation>
    </message>
    <message>
        <source>%1, which breaks %2</source>
        <translation>%1 (verletzt %2)</translation>
    </message>
    <message>
        <source>Lower %1 from %2 to %3</source>
        <translation>%1 von %2 auf %3 senken</translation>
    </message>
    <message>
        <source>Raise %1 from %2 to %3</source>
        <translation>%1 von %2 auf %3 erhöhen</translation>
    </message>
    <message>
        <source>Range for all checks: %1.</source>
        <translation>Bereich für alle Prüfungen: %1.</translation>
    </message>
    <message>
        <source>Range for the others: %1.</source>
        <translation>Bereich für die übrigen: %1.</translation>
    </message>
</context>
<context>
    <name>Stamps</name>
    <message>
        <source>Save as stamp</source>
        <translation>Als Stempel speichern</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>A stamp has that name already.</source>
        <translation>Ein Stempel trägt diesen Namen schon.</translation>
    </message>
    <message>
        <source>It will be there for all your maps.</source>
        <translation>Er steht dann für alle Ihre Karten bereit.</translation>
    </message>
    <message>
        <source>The stamp was not saved.</source>
        <translation>Der Stempel wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>The stamps can&apos;t be read.</source>
        <translation>Die Stempel können nicht gelesen werden.</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>To add one, mark an area or select structures, and choose Edit ▸ Save as Stamp.</source>
        <translation>Für einen neuen markieren Sie einen Bereich oder wählen Bauwerke, dann Bearbeiten ▸ Als Stempel speichern.</translation>
    </message>
    <message>
        <source>Delete the stamp “%1” for good?</source>
        <translation>Den Stempel „%1“ endgültig löschen?</translation>
    </message>
    <message>
        <source>The stamp was not deleted.</source>
        <translation>Der Stempel wurde nicht gelöscht.</translation>
    </message>
</context>
<context>
    <name>StructurePage</name>
    <message>
        <source>this structure</source>
        <translation>dieses Bauwerk</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename structure</source>
        <translation>Bauwerk umbenennen</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Height of this structure</source>
        <translation>Höhe dieses Bauwerks</translation>
    </message>
    <message>
        <source>Reshape wall</source>
        <translation>Mauer umformen</translation>
    </message>
    <message numerus="yes">
        <source>%n structure(s)</source>
        <translation>
            <numerusform>%n Bauwerk</numerusform>
            <numerusform>%n Bauwerke</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n cell(s)</source>
        <translation>
            <numerusform>%1, %n Zelle</numerusform>
            <numerusform>%1, %n Zellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Various</source>
        <translation>Verschieden</translation>
    </message>
    <message>
        <source>As its kind (%1)</source>
        <translation>Wie sein Typ (%1)</translation>
    </message>
    <message>
        <source>Each as its kind</source>
        <translation>Jedes wie sein Typ</translation>
    </message>
    <message>
        <source>Change kind of structure</source>
        <translation>Bauwerkstyp ändern</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>Gebogen</translation>
    </message>
</context>
<context>
    <name>StructureTools</name>
    <message>
        <source>Build</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Click to place, or drag out a building, a wall, or a bridge from bank to bank.</source>
        <translation>Klicken setzt, Ziehen spannt ein Gebäude, eine Mauer oder eine Brücke von Ufer zu Ufer auf.</translation>
    </message>
    <message>
        <source>Build %1</source>
        <translation>%1 bauen</translation>
    </message>
    <message>
        <source>Demolish</source>
        <translation>Abreißen</translation>
    </message>
    <message>
        <source>Click or drag to remove buildings and bridges, and walls cell by cell.</source>
        <translation>Klicken oder Ziehen entfernt Gebäude und Brücken, Mauern Zelle für Zelle.</translation>
    </message>
</context>
<context>
    <name>Svg</name>
    <message>
        <source>Contours</source>
        <translation>Höhenlinien</translation>
    </message>
    <message>
        <source>Roads and tracks</source>
        <translation>Straßen und Wege</translation>
    </message>
    <message>
        <source>Structures</source>
        <translation>Bauwerke</translation>
    </message>
    <message>
        <source>Hexsides and hex terrain</source>
        <translation>Hexseiten und Hexgelände</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Overlay</translation>
    </message>
    <message>
        <source>Hex grid</source>
        <translation>Hexraster</translation>
    </message>
    <message>
        <source>Centre dots</source>
        <translation>Mittelpunkte</translation>
    </message>
    <message>
        <source>Contour labels</source>
        <translation>Höhenzahlen</translation>
    </message>
    <message>
        <source>Hex numbers</source>
        <translation>Hexnummern</translation>
    </message>
    <message>
        <source>Place names</source>
        <translation>Ortsnamen</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>a layer can&apos;t be written as SVG: %1</source>
        <translation>eine Ebene kann nicht als SVG geschrieben werden: %1</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Bedeckung</translation>
    </message>
    <message>
        <source>Shading and height tints</source>
        <translation>Schummerung und Höhenfarben</translation>
    </message>
    <message>
        <source>Title and legend</source>
        <translation>Titel und Legende</translation>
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
        <translation>keine Kopfzeile enthält alle Spalten %1; es fehlt %2</translation>
    </message>
    <message>
        <source>two columns are called %1</source>
        <translation>zwei Spalten heißen %1</translation>
    </message>
    <message>
        <source>line %1 has more fields than the header; is a decimal comma unquoted?</source>
        <translation>Zeile %1 hat mehr Felder als die Kopfzeile; steht ein Dezimalkomma ohne Anführungszeichen?</translation>
    </message>
    <message>
        <source>it has more than the limit of %L1 fields</source>
        <translation>die Grenze von %L1 Feldern ist überschritten</translation>
    </message>
    <message>
        <source>it is not a text file; save the table as CSV</source>
        <translation>das ist keine Textdatei; speichern Sie die Tabelle als CSV</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>ein Anführungszeichen wird nie geschlossen</translation>
    </message>
</context>
<context>
    <name>TacticsFeature</name>
    <message>
        <source>Movement</source>
        <translation>Marsch</translation>
    </message>
    <message>
        <source>Hull-down</source>
        <translation>Teilgedeckt</translation>
    </message>
    <message>
        <source>HE</source>
        <translation>HE</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Taktik</translation>
    </message>
    <message>
        <source>Repair &amp;All Damage</source>
        <translation>Alle &amp;Schäden beheben</translation>
    </message>
    <message>
        <source>&amp;Unit Types…</source>
        <translation>Einheiten&amp;typen…</translation>
    </message>
    <message>
        <source>&amp;Tactics</source>
        <translation>&amp;Taktik</translation>
    </message>
</context>
<context>
    <name>TacticsFormat</name>
    <message>
        <source>there are more than %L1</source>
        <translation>es sind mehr als %L1</translation>
    </message>
    <message>
        <source>there are more than %1 observers</source>
        <translation>es sind mehr als %1 Beobachter</translation>
    </message>
</context>
<context>
    <name>TacticsTools</name>
    <message>
        <source>Add check</source>
        <translation>Prüfung hinzufügen</translation>
    </message>
    <message>
        <source>Now the target: click a cell, or drag an area or a road</source>
        <translation>Nun das Ziel: eine Zelle anklicken oder über einen Bereich oder eine Straße ziehen</translation>
    </message>
    <message>
        <source>Sight check</source>
        <translation>Sichtprüfung</translation>
    </message>
    <message>
        <source>Pick the viewer, then the target: click a cell or the marked area, or drag a rectangle or along a road.</source>
        <translation>Erst Beobachter, dann Ziel: Zelle oder markierten Bereich anklicken, ein Rechteck oder entlang einer Straße ziehen.</translation>
    </message>
    <message>
        <source>Move check</source>
        <translation>Prüfung verschieben</translation>
    </message>
    <message>
        <source>An area can have no more than %L1 cells.</source>
        <translation>Ein Bereich kann höchstens %L1 Zellen haben.</translation>
    </message>
    <message>
        <source>Move route</source>
        <translation>Route verschieben</translation>
    </message>
    <message>
        <source>Move enemy observer</source>
        <translation>Feindbeobachter verschieben</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Drag from the start to the goal, or drag either end. A click sets only a start, for the ground within reach.</source>
        <translation>Vom Start zum Ziel ziehen oder ein Ende ziehen. Ein Klick setzt nur den Start, für das erreichbare Gelände.</translation>
    </message>
    <message>
        <source>Plan route</source>
        <translation>Route planen</translation>
    </message>
    <message>
        <source>Enemy observer</source>
        <translation>Feindbeobachter</translation>
    </message>
    <message>
        <source>Click to mark an enemy whom the route should hide from. Drag one to move it; Ctrl+click removes it.</source>
        <translation>Ein Klick setzt einen Feind, vor dem die Route verborgen bleiben soll. Ziehen verschiebt, Strg+Klick entfernt ihn.</translation>
    </message>
    <message>
        <source>Remove enemy observer</source>
        <translation>Feindbeobachter entfernen</translation>
    </message>
    <message>
        <source>There can be no more than %1 observers.</source>
        <translation>Es sind höchstens %1 Beobachter möglich.</translation>
    </message>
    <message>
        <source>Add enemy observer</source>
        <translation>Feindbeobachter hinzufügen</translation>
    </message>
    <message>
        <source>Fire HE</source>
        <translation>HE feuern</translation>
    </message>
    <message>
        <source>Click a building, wall or bridge to fire one round. Shift+click puts a team in it, and Ctrl+click repairs it.</source>
        <translation>Klick auf Gebäude, Mauer oder Brücke feuert eine Sprenggranate. Umschalt+Klick setzt einen Trupp, Strg+Klick repariert.</translation>
    </message>
    <message>
        <source>Mark threat</source>
        <translation>Bedrohung markieren</translation>
    </message>
    <message>
        <source>Where is the enemy? Click a cell or the marked area, or drag a rectangle or along a road.</source>
        <translation>Wo steht der Feind? Eine Zelle oder den markierten Bereich anklicken, ein Rechteck oder entlang einer Straße ziehen.</translation>
    </message>
    <message>
        <source>Mark search area</source>
        <translation>Suchbereich markieren</translation>
    </message>
    <message>
        <source>Drag a rectangle, or click the marked area, to search it for hull-down positions.</source>
        <translation>Ein Rechteck ziehen oder den markierten Bereich anklicken, um dort teilgedeckte Stellungen zu suchen.</translation>
    </message>
</context>
<context>
    <name>TracingPicture</name>
    <message>
        <source>it is not a PNG, JPEG, TIFF, BMP or GIF picture</source>
        <translation>das ist kein PNG-, JPEG-, TIFF-, BMP- oder GIF-Bild</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 megapixels</source>
        <translation>das Bild überschreitet die Grenze von %1 Megapixeln</translation>
    </message>
    <message>
        <source>it is damaged or cut short</source>
        <translation>die Datei ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>Add a tracing image</source>
        <translation>Vorlage hinzufügen</translation>
    </message>
    <message>
        <source>The image is fitted to the map. Scale it by two points, then turn and move it.</source>
        <translation>Das Bild ist in die Karte eingepasst. Skalieren Sie es über zwei Punkte, dann drehen und verschieben Sie es.</translation>
    </message>
    <message>
        <source>The image has its true scale, and the map has taken its place on the earth.</source>
        <translation>Das Bild hat seinen wahren Maßstab, und die Karte hat seinen Ort auf der Erde übernommen.</translation>
    </message>
    <message>
        <source>The image has placed itself, and is locked.</source>
        <translation>Das Bild hat sich selbst platziert und ist gesperrt.</translation>
    </message>
</context>
<context>
    <name>TracingTools</name>
    <message>
        <source>The tracing image is locked. Unlock it in the inspector.</source>
        <translation>Die Vorlage ist gesperrt. Entsperren Sie sie unter Details.</translation>
    </message>
    <message>
        <source>First choose a tracing image in the Map menu, or drop one here.</source>
        <translation>Wählen Sie zuerst im Menü Karte eine Vorlage oder legen Sie hier eine ab.</translation>
    </message>
    <message>
        <source>Turn: %L1°</source>
        <translation>Drehung: %L1°</translation>
    </message>
    <message>
        <source>Place the tracing image</source>
        <translation>Vorlage platzieren</translation>
    </message>
    <message>
        <source>Drag the image to move it, a corner to scale it, or the inner handle to turn it.</source>
        <translation>Ziehen am Bild verschiebt, an einer Ecke skaliert, am inneren Griff dreht es.</translation>
    </message>
    <message>
        <source>Straighten the tracing image</source>
        <translation>Vorlage gerade richten</translation>
    </message>
    <message>
        <source>That line is %L1° askew.</source>
        <translation>Diese Linie liegt um %L1° schief.</translation>
    </message>
    <message>
        <source>Straighten</source>
        <translation>Gerade richten</translation>
    </message>
    <message>
        <source>Scale the tracing image</source>
        <translation>Vorlage skalieren</translation>
    </message>
    <message>
        <source>How far apart are these points on the ground?</source>
        <translation>Wie weit liegen diese Punkte im Gelände auseinander?</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>Click two points of the image, such as the ends of its scale bar, and give their distance.</source>
        <translation>Zwei Punkte des Bildes anklicken, etwa die Enden der Maßstabsleiste, und ihren Abstand angeben.</translation>
    </message>
</context>
<context>
    <name>Tunable</name>
    <message>
        <source>every %1</source>
        <translation>%1 (alle)</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation>genau %1</translation>
    </message>
    <message>
        <source>any height</source>
        <translation>jede Höhe</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis zu %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
</context>
<context>
    <name>Tuning</name>
    <message>
        <source>there is no “%1”; there is %2</source>
        <translation>„%1“ gibt es nicht; möglich sind: %2</translation>
    </message>
</context>
<context>
    <name>Typed</name>
    <message>
        <source>%1 could be read two ways; leave out the comma, or write a decimal point</source>
        <translation>%1 ist zweideutig; lassen Sie das Komma weg oder schreiben Sie einen Dezimalpunkt</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation>eine Zahl fehlt</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 ist keine Zahl</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>%1 is neither “on” nor “off”</source>
        <translation>%1 ist weder „on“ noch „off“</translation>
    </message>
    <message>
        <source>%1 is not a cell; write COL,ROW, such as 120,45</source>
        <translation>%1 ist keine Zelle; schreiben Sie SPALTE,ZEILE, etwa 120,45</translation>
    </message>
    <message>
        <source>%1 is not a size; write WxH in metres, such as 3000x2000</source>
        <translation>%1 ist keine Größe; schreiben Sie BxH in Metern, etwa 3000x2000</translation>
    </message>
    <message>
        <source>%1 is not a clear position; write latitude then longitude, such as 35.888, 14.378 or 35°53.3′N 14°22.7′E</source>
        <translation>%1 ist keine eindeutige Position; schreiben Sie erst die Breite, dann die Länge, etwa 35.888, 14.378 oder 35°53.3′N 14°22.7′E</translation>
    </message>
    <message>
        <source>latitude</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>longitude</source>
        <translation>Länge</translation>
    </message>
</context>
<context>
    <name>TypesDialog</name>
    <message>
        <source>&amp;Add a Copy</source>
        <translation>Kopie &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>Only the last added type can go, and only while the map doesn&apos;t use it.</source>
        <translation>Nur der zuletzt hinzugefügte Typ lässt sich entfernen, und nur, solange die Karte ihn nicht verwendet.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Colour</source>
        <translation>&amp;Farbe</translation>
    </message>
    <message>
        <source>new type</source>
        <translation>neuer Typ</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Height that blocks sight</source>
        <translation>Sichtblockierende Höhe</translation>
    </message>
    <message>
        <source>Chance of spotting in it</source>
        <translation>Aufklärungschance darin</translation>
    </message>
    <message>
        <source>&amp;Pattern</source>
        <translation>&amp;Muster</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Einfarbig</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Feldweg</translation>
    </message>
    <message>
        <source>Tufts</source>
        <translation>Büschel</translation>
    </message>
    <message>
        <source>Furrows</source>
        <translation>Furchen</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Stream bed</source>
        <translation>Bachbett</translation>
    </message>
    <message>
        <source>Hatching</source>
        <translation>Schraffur</translation>
    </message>
    <message>
        <source>Reeds</source>
        <translation>Schilf</translation>
    </message>
    <message>
        <source>That height stands for undrawn houses</source>
        <translation>Diese Höhe steht für nicht gezeichnete Häuser</translation>
    </message>
    <message>
        <source>Tank speed, against open ground</source>
        <translation>Panzertempo, relativ zur Freifläche</translation>
    </message>
    <message>
        <source>Chance of bogging in a cell</source>
        <translation>Festfahrrisiko je Zelle</translation>
    </message>
    <message>
        <source>It bogs only after rain</source>
        <translation>Festfahren nur nach Regen</translation>
    </message>
    <message>
        <source>&amp;Form</source>
        <translation>&amp;Bauform</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Fire that occupants are spared</source>
        <translation>Schutz der Besatzung vor Feuer</translation>
    </message>
    <message>
        <source>HE rounds to destroy</source>
        <translation>HE-Schuss bis zur Zerstörung</translation>
    </message>
    <message>
        <source>Strength lost in its collapse</source>
        <translation>Stärkeverlust beim Einsturz</translation>
    </message>
    <message>
        <source>Tanks pass</source>
        <translation>Für Panzer passierbar</translation>
    </message>
    <message>
        <source>Cover and structure types</source>
        <translation>Bedeckungs- und Bauwerkstypen</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Bedeckung</translation>
    </message>
    <message>
        <source>Structures</source>
        <translation>Bauwerke</translation>
    </message>
    <message>
        <source>Edit types</source>
        <translation>Typen bearbeiten</translation>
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
        <translation>Typ</translation>
    </message>
    <message>
        <source>Arcs at</source>
        <translation>Sektoren bei</translation>
    </message>
    <message>
        <source>Change unit type</source>
        <translation>Einheitentyp ändern</translation>
    </message>
    <message>
        <source>Change range</source>
        <translation>Reichweite ändern</translation>
    </message>
    <message>
        <source>Unit at %1,%2</source>
        <translation>Einheit bei %1,%2</translation>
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
        <translation>Eine Karte kann höchstens %1 Einheitentypen haben.</translation>
    </message>
</context>
<context>
    <name>VassalModule</name>
    <message>
        <source>the board would be %L1 × %L2 pixels, and the limit is %L3 a side; give each hex fewer pixels</source>
        <translation>der Spielplan hätte %L1 × %L2 Pixel, die Grenze liegt bei %L3 je Seite; geben Sie jedem Hexfeld weniger Pixel</translation>
    </message>
</context>
<context>
    <name>VectorFile</name>
    <message>
        <source>its .dbf file, which says what each feature is, is missing</source>
        <translation>die .dbf-Datei fehlt, die angibt, was jedes Objekt ist</translation>
    </message>
    <message>
        <source>it is damaged or cut short</source>
        <translation>die Datei ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>it holds no features</source>
        <translation>die Datei enthält keine Objekte</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Speicher reicht nicht aus.</translation>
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
        <translation>Gebäude aus %1</translation>
    </message>
</context>
<context>
    <name>defilade::Aim</name>
    <message>
        <source>Fire HE</source>
        <translation>HE feuern</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Instand setzen</translation>
    </message>
    <message>
        <source>Add team</source>
        <translation>Trupp hinzufügen</translation>
    </message>
    <message>
        <source>Nothing was done: %1.</source>
        <translation>Nichts wurde geändert: %1.</translation>
    </message>
    <message>
        <source>Repair all</source>
        <translation>Alles instand setzen</translation>
    </message>
</context>
<context>
    <name>defilade::BakeDialog</name>
    <message>
        <source>New map from real ground</source>
        <translation>Neue Karte aus echtem Gelände</translation>
    </message>
    <message>
        <source>Latitude, longitude</source>
        <translation>Breite, Länge</translation>
    </message>
    <message>
        <source>&amp;Centre</source>
        <translation>&amp;Mitte</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation>&amp;Drehung</translation>
    </message>
    <message>
        <source>Drop an elevation file here: GeoTIFF, HGT, DTED or ASCII grid.

For woods, roads and houses, drop an OpenStreetMap extract too.</source>
        <translation>Legen Sie hier eine Höhendatei ab: GeoTIFF, HGT, DTED oder ASCII-Raster.

Für Wälder, Straßen und Häuser legen Sie auch einen OpenStreetMap-Auszug ab.</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>Dateien werden gelesen…</translation>
    </message>
    <message>
        <source>The files can&apos;t be read.</source>
        <translation>Die Dateien können nicht gelesen werden.</translation>
    </message>
    <message>
        <source>No preview. You can still type a centre and bake.</source>
        <translation>Keine Vorschau. Sie können trotzdem eine Mitte eingeben und die Karte erzeugen.</translation>
    </message>
    <message>
        <source>Add an elevation file first.</source>
        <translation>Fügen Sie zuerst eine Höhendatei hinzu.</translation>
    </message>
    <message>
        <source>Baked</source>
        <translation>Karte erzeugt</translation>
    </message>
</context>
<context>
    <name>defilade::BakingDialog</name>
    <message>
        <source>Bake</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation>Karte wird erzeugt…</translation>
    </message>
    <message>
        <source>The map can&apos;t be baked.</source>
        <translation>Die Karte kann nicht erzeugt werden.</translation>
    </message>
</context>
<context>
    <name>defilade::BoardLayer</name>
    <message>
        <source>Hex board</source>
        <translation>Spielplan</translation>
    </message>
    <message>
        <source>%1: level %2</source>
        <translation>%1: Stufe %2</translation>
    </message>
    <message>
        <source>overridden</source>
        <translation>korrigiert</translation>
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
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>defilade::ChecksLayer</name>
    <message>
        <source>Sight checks</source>
        <translation>Sichtprüfungen</translation>
    </message>
    <message>
        <source>Now passes: %1</source>
        <translation>Jetzt erfüllt: %1</translation>
    </message>
    <message>
        <source>Now fails: %1</source>
        <translation>Jetzt verfehlt: %1</translation>
    </message>
    <message>
        <source>Gained: %L1 ha</source>
        <translation>Gewonnen: %L1 ha</translation>
    </message>
    <message>
        <source>Lost: %L1 ha</source>
        <translation>Verloren: %L1 ha</translation>
    </message>
    <message>
        <source>Target, seen</source>
        <translation>Ziel, sichtbar</translation>
    </message>
    <message>
        <source>Target, not seen</source>
        <translation>Ziel, nicht sichtbar</translation>
    </message>
    <message>
        <source>Fails: %1</source>
        <translation>Verfehlt: %1</translation>
    </message>
</context>
<context>
    <name>defilade::ChecksPanel</name>
    <message>
        <source>A check keeps a sight line as it must be, whatever is edited later. Draw a line (L) and press Shift+P, or use New to pick a viewer and a target, each a cell, a road or an area.</source>
        <translation>Eine Prüfung wacht darüber, dass eine Sichtlinie bei allen späteren Änderungen bleibt, wie sie sein muss. Zeichnen Sie eine Linie (L) und drücken Sie Umschalt+P, oder wählen Sie mit Neu Beobachter und Ziel: je eine Zelle, eine Straße oder einen Bereich.</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Spielraum</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Name of the check</source>
        <translation>Name der Prüfung</translation>
    </message>
    <message>
        <source>What must be true</source>
        <translation>Was gelten muss</translation>
    </message>
    <message>
        <source>Share of the target</source>
        <translation>Anteil des Ziels</translation>
    </message>
    <message>
        <source>%</source>
        <translation>&#xa0;%</translation>
    </message>
    <message>
        <source>True sight</source>
        <translation>Echte Sicht</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Makes the smallest change of one height that mends this check. The arrow lists the others.</source>
        <translation>Nimmt die kleinste Änderung einer Höhe vor, die diese Prüfung erfüllt. Der Pfeil zeigt die übrigen.</translation>
    </message>
    <message>
        <source>Judge by</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Rename check</source>
        <translation>Prüfung umbenennen</translation>
    </message>
    <message>
        <source>Change check</source>
        <translation>Prüfung ändern</translation>
    </message>
    <message>
        <source>&amp;Import Checks from CSV…</source>
        <translation>Prüfungen aus CSV &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Export Checks as CSV…</source>
        <translation>Prüfungen als CSV &amp;exportieren…</translation>
    </message>
    <message>
        <source>Make the Marked Area the Check&apos;s &amp;Viewer</source>
        <translation>Markierten Bereich zum &amp;Beobachter der Prüfung machen</translation>
    </message>
    <message>
        <source>Make the Marked Area the Check&apos;s &amp;Target</source>
        <translation>Markierten Bereich zum &amp;Ziel der Prüfung machen</translation>
    </message>
    <message>
        <source>Move check</source>
        <translation>Prüfung verschieben</translation>
    </message>
    <message>
        <source>&amp;Remove Check</source>
        <translation>Prüfung ent&amp;fernen</translation>
    </message>
    <message>
        <source>Import Checks</source>
        <translation>Prüfungen importieren</translation>
    </message>
    <message>
        <source>Reading checks…</source>
        <translation>Prüfungen werden gelesen…</translation>
    </message>
    <message>
        <source>No checks were imported.</source>
        <translation>Es wurden keine Prüfungen importiert.</translation>
    </message>
    <message>
        <source>Import checks</source>
        <translation>Prüfungen importieren</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n check(s).</source>
        <translation>
            <numerusform>%n Prüfung importiert.</numerusform>
            <numerusform>%n Prüfungen importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export Checks</source>
        <translation>Prüfungen exportieren</translation>
    </message>
    <message>
        <source>checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Running the checks…</source>
        <translation>Prüfungen laufen…</translation>
    </message>
    <message>
        <source>The checks were not exported.</source>
        <translation>Die Prüfungen wurden nicht exportiert.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n check(s).</source>
        <translation>
            <numerusform>%n Prüfung exportiert.</numerusform>
            <numerusform>%n Prüfungen exportiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>No checks yet</source>
        <translation>Noch keine Prüfungen</translation>
    </message>
    <message>
        <source>more than </source>
        <translation>über </translation>
    </message>
    <message>
        <source>at least </source>
        <translation>mind. </translation>
    </message>
    <message>
        <source>No change of one height mends it. Reshape the ground, or draw something in the way.</source>
        <translation>Keine Änderung einer einzelnen Höhe erfüllt sie. Formen Sie das Gelände um oder zeichnen Sie etwas in den Weg.</translation>
    </message>
    <message>
        <source>Looking for a change that mends it…</source>
        <translation>Suche nach einer Änderung, die sie erfüllt…</translation>
    </message>
    <message>
        <source>Every change that mends it breaks another. The least harm: %1</source>
        <translation>Jede Änderung, die sie erfüllt, verletzt eine andere. Das kleinste Übel: %1</translation>
    </message>
    <message>
        <source>Anyway</source>
        <translation>Trotzdem</translation>
    </message>
    <message>
        <source>hex</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Tabellen (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Whether each check would hold by %1</source>
        <translation>Ob die Prüfung nach %1 erfüllt wäre</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>erfüllt</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>verfehlt</translation>
    </message>
    <message>
        <source>No change of one height mends it. Reshape the ground, clear what is in the way, or move an end.</source>
        <translation>Keine Änderung einer einzelnen Höhe erfüllt sie. Formen Sie das Gelände um, entfernen Sie, was im Weg ist, oder verschieben Sie ein Ende.</translation>
    </message>
</context>
<context>
    <name>defilade::Errand</name>
    <message>
        <source>there is not enough memory</source>
        <translation>der Speicher reicht nicht aus</translation>
    </message>
</context>
<context>
    <name>defilade::ExportDialog</name>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>The overlay is still being worked out.</source>
        <translation>Das Overlay wird noch berechnet.</translation>
    </message>
    <message>
        <source>These files would be replaced too. Go on?</source>
        <translation>Auch diese Dateien würden ersetzt. Fortfahren?</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>The map was not exported.</source>
        <translation>Die Karte wurde nicht exportiert.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Exportiert: %1</translation>
    </message>
    <message>
        <source>View in &amp;greyscale</source>
        <translation>In &amp;Graustufen ansehen</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>Or&amp;iginalgröße</translation>
    </message>
    <message>
        <source>The wheel zooms too, and a drag moves the preview.</source>
        <translation>Auch das Mausrad zoomt, und Ziehen verschiebt die Vorschau.</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Title and legend</source>
        <translation>Titel und Legende</translation>
    </message>
    <message>
        <source>Height tints</source>
        <translation>Höhenfarben</translation>
    </message>
    <message>
        <source>Contour labels</source>
        <translation>Höhenzahlen</translation>
    </message>
    <message>
        <source>Place names</source>
        <translation>Ortsnamen</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Overlay</translation>
    </message>
    <message>
        <source>Units and lines</source>
        <translation>Einheiten, Linien</translation>
    </message>
    <message>
        <source>Hex grid</source>
        <translation>Hexraster</translation>
    </message>
    <message>
        <source>Hex numbers</source>
        <translation>Hexnummern</translation>
    </message>
    <message>
        <source>Centre dots</source>
        <translation>Mittelpunkte</translation>
    </message>
    <message>
        <source>Hexsides</source>
        <translation>Hexseiten</translation>
    </message>
    <message>
        <source>Hex terrain</source>
        <translation>Hexgelände</translation>
    </message>
    <message>
        <source>Hex levels</source>
        <translation>Hexstufen</translation>
    </message>
    <message>
        <source>The map has no hex board.</source>
        <translation>Die Karte hat keinen Spielplan.</translation>
    </message>
    <message>
        <source>Choose an overlay in the window first.</source>
        <translation>Wählen Sie zuerst im Hauptfenster ein Overlay.</translation>
    </message>
</context>
<context>
    <name>defilade::GisDialog</name>
    <message>
        <source>Export for a GIS</source>
        <translation>Für ein GIS exportieren</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>E&amp;bene</translation>
    </message>
    <message>
        <source>Elevation, as GeoTIFF</source>
        <translation>Geländehöhe, als GeoTIFF</translation>
    </message>
    <message>
        <source>Cover, as GeoTIFF</source>
        <translation>Bedeckung, als GeoTIFF</translation>
    </message>
    <message>
        <source>Structures, as GeoTIFF</source>
        <translation>Bauwerke, als GeoTIFF</translation>
    </message>
    <message>
        <source>Shapes, as GeoJSON</source>
        <translation>Formen, als GeoJSON</translation>
    </message>
    <message>
        <source>Structures</source>
        <translation>Bauwerke</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Sight lines</source>
        <translation>Sichtlinien</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Routen</translation>
    </message>
    <message>
        <source>Roads, tracks and wadis</source>
        <translation>Straßen, Wege, Wadis</translation>
    </message>
    <message>
        <source>Place names</source>
        <translation>Ortsnamen</translation>
    </message>
    <message>
        <source>This map has no place on the earth, so its layers are in plain metres, and line up with one another.</source>
        <translation>Diese Karte hat keinen Ort auf der Erde. Ihre Ebenen sind daher in bloßen Metern und decken sich untereinander.</translation>
    </message>
    <message>
        <source>It lands with its centre at %1.</source>
        <translation>Ihre Mitte liegt bei %1.</translation>
    </message>
    <message>
        <source>The height of the ground in metres, for each 10 m cell.</source>
        <translation>Die Geländehöhe in Metern für jede 10-m-Zelle.</translation>
    </message>
    <message>
        <source>The catalogue&apos;s code for each 10 m cell, with its colours as a colour table.</source>
        <translation>Der Katalogcode jeder 10-m-Zelle, mit den Farben als Farbtabelle.</translation>
    </message>
    <message>
        <source>GeoTIFF (*.tif)</source>
        <translation>GeoTIFF (*.tif)</translation>
    </message>
    <message>
        <source>choose at least one kind of shape</source>
        <translation>wählen Sie mindestens eine Art von Formen</translation>
    </message>
    <message>
        <source>Points, lines and polygons, each with its name and figures.</source>
        <translation>Punkte, Linien und Polygone, jeweils mit Namen und Werten.</translation>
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
        <translation>Höhe: %1</translation>
    </message>
</context>
<context>
    <name>defilade::HeightTrial</name>
    <message>
        <source>View of the check&apos;s viewer</source>
        <translation>Sicht des Beobachters der Prüfung</translation>
    </message>
    <message>
        <source>View of the selected unit</source>
        <translation>Sicht der gewählten Einheit</translation>
    </message>
    <message>
        <source>View of the line&apos;s viewer</source>
        <translation>Sicht des Beobachters der Linie</translation>
    </message>
    <message>
        <source>View of the map&apos;s viewers (%1)</source>
        <translation>Sicht der Beobachter der Karte (%1)</translation>
    </message>
</context>
<context>
    <name>defilade::HeightmapDialog</name>
    <message>
        <source>Export a heightmap</source>
        <translation>Heightmap exportieren</translation>
    </message>
    <message>
        <source>E&amp;ngine</source>
        <translation>E&amp;ngine</translation>
    </message>
    <message>
        <source>Any, with no padding</source>
        <translation>Beliebig, ohne Auffüllen</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>16-bit PNG</source>
        <translation>16-Bit-PNG</translation>
    </message>
    <message>
        <source>16-bit RAW</source>
        <translation>16-Bit-RAW</translation>
    </message>
    <message>
        <source>%L1 × %L2 samples, 10 m apart. Black is %L3 m and white is %L4 m.</source>
        <translation>%L1 × %L2 Punkte im Abstand von 10 m. Schwarz ist %L3 m, Weiß ist %L4 m.</translation>
    </message>
    <message>
        <source>The padding, shown here in blue, carries the map&apos;s edge on.</source>
        <translation>Die Auffüllung, hier blau, setzt den Kartenrand fort.</translation>
    </message>
    <message>
        <source>Beside it go a mask for each cover, the structures as JSON, and a sidecar with the scale, the row order and the settings to import it with.</source>
        <translation>Dazu kommen eine Maske je Bedeckung, die Bauwerke als JSON und eine Begleitdatei mit Maßstab, Zeilenfolge und den Einstellungen für den Import.</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>RAW heightmaps (*%1)</source>
        <translation>RAW-Heightmaps (*%1)</translation>
    </message>
</context>
<context>
    <name>defilade::HeightsPanel</name>
    <message>
        <source>Now failing: %1.</source>
        <translation>Jetzt verfehlt: %1.</translation>
    </message>
    <message>
        <source>Now passing: %1.</source>
        <translation>Jetzt erfüllt: %1.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Heights that block sight</source>
        <translation>Sichtblockierende Höhen</translation>
    </message>
    <message>
        <source>Other cover</source>
        <translation>Übrige Bedeckung</translation>
    </message>
</context>
<context>
    <name>defilade::HexLinePanel</name>
    <message>
        <source>Viewer</source>
        <translation>Beobachter</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Swap viewer and target</source>
        <translation>Beobachter und Ziel tauschen</translation>
    </message>
    <message>
        <source>Remove hex sight line</source>
        <translation>Hex-Sichtlinie entfernen</translation>
    </message>
    <message>
        <source>The ruling explained</source>
        <translation>Begründung des Urteils</translation>
    </message>
    <message>
        <source>%1&apos;s floor</source>
        <translation>%1: Stockwerk</translation>
    </message>
    <message>
        <source>Change floor</source>
        <translation>Stockwerk wechseln</translation>
    </message>
    <message>
        <source>Move hex sight line</source>
        <translation>Hex-Sichtlinie verschieben</translation>
    </message>
    <message>
        <source>Drag from the viewer to a target</source>
        <translation>Vom Beobachter zu einem Ziel ziehen</translation>
    </message>
    <message>
        <source>True sight at %1: %2</source>
        <translation>Echte Sicht in %1 Höhe: %2</translation>
    </message>
</context>
<context>
    <name>defilade::HexOverlay</name>
    <message>
        <source>There is not enough memory for the hex overlay.</source>
        <translation>Der Speicher reicht nicht für das Hex-Overlay.</translation>
    </message>
    <message>
        <source>No hex overlay</source>
        <translation>Kein Hex-Overlay</translation>
    </message>
    <message>
        <source>Hex viewshed</source>
        <translation>Hex-Sichtfeld</translation>
    </message>
    <message>
        <source>Disagreement from the viewer</source>
        <translation>Abweichung vom Beobachter aus</translation>
    </message>
    <message>
        <source>Disagreement over the board</source>
        <translation>Abweichung auf dem ganzen Plan</translation>
    </message>
</context>
<context>
    <name>defilade::HexOverlayLayer</name>
    <message>
        <source>%1: %L2</source>
        <translation>%1: %L2</translation>
    </message>
    <message>
        <source>Hexes from %1</source>
        <translation>Hexfelder von %1 aus</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Hindered</source>
        <translation>Behindert</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>Totes Feld</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Blocked by both</source>
        <translation>Nach beiden blockiert</translation>
    </message>
    <message>
        <source>Clear only by %1</source>
        <translation>Nur frei nach „%1“</translation>
    </message>
    <message>
        <source>Clear by both</source>
        <translation>Nach beiden frei</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Up to %1%</source>
        <translation>Bis %1&#xa0;%</translation>
    </message>
    <message>
        <source>Hexes, by their lines that disagree</source>
        <translation>Hexfelder nach Anteil abweichender Linien</translation>
    </message>
    <message>
        <source>true sight</source>
        <translation>Echte Sicht</translation>
    </message>
    <message>
        <source>Whole board: %1% of lines disagree</source>
        <translation>Ganzer Plan: %1&#xa0;% der Linien weichen ab</translation>
    </message>
    <message>
        <source>Whole board: about %1% of lines disagree</source>
        <translation>Ganzer Plan: etwa %1&#xa0;% der Linien weichen ab</translation>
    </message>
</context>
<context>
    <name>defilade::HexPalette</name>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Raise by a level</source>
        <translation>Eine Stufe höher</translation>
    </message>
    <message>
        <source>Lower by a level</source>
        <translation>Eine Stufe tiefer</translation>
    </message>
    <message>
        <source>No depression</source>
        <translation>Keine Senke</translation>
    </message>
    <message>
        <source>Set the level</source>
        <translation>Stufe setzen</translation>
    </message>
    <message>
        <source>Level to paint</source>
        <translation>Zu malende Stufe</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Hexsides</source>
        <translation>Hexseiten</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Hang</translation>
    </message>
    <message>
        <source>Extreme Slope</source>
        <translation>Steilhang</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Rinne</translation>
    </message>
    <message>
        <source>Follow the ground again</source>
        <translation>Wieder dem Gelände folgen</translation>
    </message>
    <message>
        <source>No wall or hedge</source>
        <translation>Keine Mauer oder Hecke</translation>
    </message>
    <message>
        <source>No slope</source>
        <translation>Kein Hang</translation>
    </message>
    <message>
        <source>No road</source>
        <translation>Keine Straße</translation>
    </message>
    <message>
        <source>No channel</source>
        <translation>Keine Rinne</translation>
    </message>
    <message>
        <source>Click a hexside, or drag along several. Between level hexes, begin just inside the lower one.</source>
        <translation>Eine Hexseite anklicken oder an mehreren entlangziehen. Zwischen gleich hohen Feldern knapp im unteren beginnen.</translation>
    </message>
    <message>
        <source>Click a hexside, or drag along several.</source>
        <translation>Eine Hexseite anklicken oder an mehreren entlangziehen.</translation>
    </message>
    <message>
        <source>Drag from hex to hex, or click a hexside.</source>
        <translation>Von Feld zu Feld ziehen oder eine Hexseite anklicken.</translation>
    </message>
    <message>
        <source>Drag over hexes to take the overrides off them and their sides.</source>
        <translation>Über Felder ziehen, um die Korrekturen von ihnen und ihren Seiten zu entfernen.</translation>
    </message>
    <message>
        <source>Drag over hexes, or Ctrl+click to fill a patch of like ones. A magenta diamond marks each override.</source>
        <translation>Über Felder ziehen; Strg+Klick füllt eine Fläche gleicher Felder. Eine magentafarbene Raute zeigt jede Korrektur.</translation>
    </message>
</context>
<context>
    <name>defilade::HexPanel</name>
    <message>
        <source>Lay a hex board over the map, to judge sight by a board game&apos;s rules.</source>
        <translation>Legen Sie einen Hex-Spielplan über die Karte, um die Sicht nach den Regeln eines Brettspiels zu beurteilen.</translation>
    </message>
    <message>
        <source>Show the map&apos;s hex board</source>
        <translation>Spielplan der Karte anzeigen</translation>
    </message>
    <message>
        <source>Show hex board</source>
        <translation>Spielplan anzeigen</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Derive</source>
        <translation>Ableiten</translation>
    </message>
</context>
<context>
    <name>defilade::HexProfile</name>
    <message>
        <source>Levels along the hex sight line</source>
        <translation>Stufen entlang der Hex-Sichtlinie</translation>
    </message>
    <message>
        <source>Choose a rule set in the tool bar, press Y, and drag from hex to hex.</source>
        <translation>Wählen Sie in der Werkzeugleiste ein Regelwerk, drücken Sie Y und ziehen Sie von Feld zu Feld.</translation>
    </message>
    <message>
        <source>Press Y, and drag from hex to hex.</source>
        <translation>Drücken Sie Y und ziehen Sie von Feld zu Feld.</translation>
    </message>
</context>
<context>
    <name>defilade::HexRayLayer</name>
    <message>
        <source>Hex sight line</source>
        <translation>Hex-Sichtlinie</translation>
    </message>
    <message>
        <source>Up-slope: %1</source>
        <translation>Hangaufwärts: %1</translation>
    </message>
    <message>
        <source>Hex crossed</source>
        <translation>Durchquertes Feld</translation>
    </message>
    <message>
        <source>Hindrance</source>
        <translation>Behinderung</translation>
    </message>
    <message>
        <source>Blind hex</source>
        <translation>Totes Feld</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Hindernis</translation>
    </message>
</context>
<context>
    <name>defilade::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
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
        <translation>Alles</translation>
    </message>
</context>
<context>
    <name>defilade::LayersPanel</name>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Units and sight lines</source>
        <translation>Einheiten, Sichtlinien</translation>
    </message>
    <message>
        <source>Structures</source>
        <translation>Bauwerke</translation>
    </message>
    <message>
        <source>Roads and tracks</source>
        <translation>Straßen und Wege</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>Höhenlinien</translation>
    </message>
    <message>
        <source>Hill shading</source>
        <translation>Schummerung</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Bedeckung</translation>
    </message>
</context>
<context>
    <name>defilade::LiveBoard</name>
    <message>
        <source>There is not enough memory for the hex board.</source>
        <translation>Für den Spielplan reicht der Arbeitsspeicher nicht.</translation>
    </message>
</context>
<context>
    <name>defilade::LiveChecks</name>
    <message>
        <source>Add check</source>
        <translation>Prüfung hinzufügen</translation>
    </message>
    <message>
        <source>The check was not added: %1</source>
        <translation>Die Prüfung wurde nicht hinzugefügt: %1</translation>
    </message>
    <message>
        <source>The check was not changed: %1</source>
        <translation>Die Prüfung wurde nicht geändert: %1</translation>
    </message>
    <message>
        <source>Remove check</source>
        <translation>Prüfung entfernen</translation>
    </message>
</context>
<context>
    <name>defilade::LiveMovement</name>
    <message>
        <source>There is no route: %1</source>
        <translation>Es gibt keine Route: %1</translation>
    </message>
</context>
<context>
    <name>defilade::LiveOverlay</name>
    <message>
        <source>Mark an area (M) or a road (W) to look from.</source>
        <translation>Markieren Sie einen Bereich (M) oder eine Straße (W) als Standort.</translation>
    </message>
    <message>
        <source>Place some units (T).</source>
        <translation>Setzen Sie einige Einheiten (T).</translation>
    </message>
    <message>
        <source>Place a unit (T), or draw a sight line (L).</source>
        <translation>Setzen Sie eine Einheit (T) oder zeichnen Sie eine Sichtlinie (L).</translation>
    </message>
</context>
<context>
    <name>defilade::LivePositions</name>
    <message>
        <source>There is no answer: %1.</source>
        <translation>Es gibt kein Ergebnis: %1.</translation>
    </message>
    <message>
        <source>Place unit</source>
        <translation>Einheit setzen</translation>
    </message>
</context>
<context>
    <name>defilade::MainWindow</name>
    <message>
        <source>Features</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>The map is unchanged.</source>
        <translation>Die Karte ist unverändert.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>%1[*] – Defilade</source>
        <translation>%1[*] – Defilade</translation>
    </message>
    <message>
        <source>A battle-map editor and line-of-sight visualiser.</source>
        <translation>Ein Editor für Gefechtskarten, der Sichtlinien zeigt.</translation>
    </message>
    <message>
        <source>Open the sample map.</source>
        <translation>Die Beispielkarte öffnen.</translation>
    </message>
    <message>
        <source>The map to open.</source>
        <translation>Die zu öffnende Karte.</translation>
    </message>
</context>
<context>
    <name>defilade::Manual</name>
    <message>
        <source>Defilade manual</source>
        <translation>Defilade-Handbuch</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
</context>
<context>
    <name>defilade::MapFiles</name>
    <message>
        <source>Defilade maps (*.defilade)</source>
        <translation>Defilade-Karten (*.defilade)</translation>
    </message>
    <message>
        <source>No recovery copy could be kept: %1</source>
        <translation>Es konnte keine Sicherungskopie angelegt werden: %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Open map</source>
        <translation>Karte öffnen</translation>
    </message>
    <message>
        <source>“%1” is open in another window. Open a copy of it here?</source>
        <translation>„%1“ ist in einem anderen Fenster geöffnet. Hier eine Kopie öffnen?</translation>
    </message>
    <message>
        <source>Opening the map…</source>
        <translation>Karte wird geöffnet…</translation>
    </message>
    <message>
        <source>The map can&apos;t be opened.</source>
        <translation>Die Karte kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Go back to the previous version</source>
        <translation>Zurück zur vorigen Version</translation>
    </message>
    <message>
        <source>This is the map as it was before the save of %1. Undo returns to your work.</source>
        <translation>So war die Karte vor dem Speichern am %1. Rückgängig führt zu Ihrer Arbeit zurück.</translation>
    </message>
    <message>
        <source>The map&apos;s file has been moved or deleted. Saving writes it again.</source>
        <translation>Die Datei der Karte wurde verschoben oder gelöscht. Speichern schreibt sie neu.</translation>
    </message>
    <message>
        <source>Reload from disk</source>
        <translation>Vom Datenträger neu laden</translation>
    </message>
    <message>
        <source>The map&apos;s file has changed on disk. Reloading can be undone.</source>
        <translation>Die Datei der Karte wurde auf dem Datenträger geändert. Neuladen lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Defilade stopped with unsaved work on “%1”, kept at %2. Open that work now?</source>
        <translation>Defilade wurde mit ungespeicherter Arbeit an „%1“ beendet, gesichert am %2. Diese Arbeit jetzt öffnen?</translation>
    </message>
    <message>
        <source>The work can&apos;t be recovered.</source>
        <translation>Die Arbeit kann nicht wiederhergestellt werden.</translation>
    </message>
    <message>
        <source>“%1” has changed on disk since it was opened here. Save over those changes?</source>
        <translation>„%1“ wurde seit dem Öffnen auf dem Datenträger geändert. Diese Änderungen überschreiben?</translation>
    </message>
    <message>
        <source>Save map</source>
        <translation>Karte speichern</translation>
    </message>
    <message>
        <source>“%1” is open in another window. Save over it all the same?</source>
        <translation>„%1“ ist in einem anderen Fenster geöffnet. Trotzdem überschreiben?</translation>
    </message>
    <message>
        <source>Saving the map…</source>
        <translation>Karte wird gespeichert…</translation>
    </message>
    <message>
        <source>The map was not saved. It is still open, and any earlier file is unharmed.</source>
        <translation>Die Karte wurde nicht gespeichert. Sie ist noch geöffnet, und eine frühere Datei ist unversehrt.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Gespeichert: %1</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Die Änderungen an „%1“ speichern?</translation>
    </message>
</context>
<context>
    <name>defilade::MovementLayer</name>
    <message>
        <source>Nothing more</source>
        <translation>Nichts weiter</translation>
    </message>
    <message>
        <source>Going</source>
        <translation>Befahrbarkeit</translation>
    </message>
    <message>
        <source>Bog risk</source>
        <translation>Festfahrrisiko</translation>
    </message>
    <message>
        <source>Ground in reach</source>
        <translation>Erreichbares</translation>
    </message>
    <message>
        <source>What the enemy sees</source>
        <translation>Feindeinsicht</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Marsch</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Route, hidden</source>
        <translation>Route, verdeckt</translation>
    </message>
    <message>
        <source>Route, seen</source>
        <translation>Route, eingesehen</translation>
    </message>
    <message>
        <source>%L1 km/h</source>
        <translation>%L1 km/h</translation>
    </message>
    <message>
        <source>Grade over %L1%</source>
        <translation>Steigung über %L1&#xa0;%</translation>
    </message>
    <message>
        <source>Barred</source>
        <translation>Unpassierbar</translation>
    </message>
    <message>
        <source>%L1% a cell</source>
        <translation>%L1&#xa0;% je Zelle</translation>
    </message>
    <message>
        <source>The vehicle is seen</source>
        <translation>Das Fahrzeug wird gesehen</translation>
    </message>
    <message>
        <source>bog risk %L1%</source>
        <translation>Festfahrrisiko %L1&#xa0;%</translation>
    </message>
    <message>
        <source>%1, bogs %L2%</source>
        <translation>%1, Festfahren %L2&#xa0;%</translation>
    </message>
</context>
<context>
    <name>defilade::MovementPage</name>
    <message>
        <source>After rain</source>
        <translation>Nach Regen</translation>
    </message>
    <message>
        <source>Exposed stretches</source>
        <translation>Eingesehene Abschnitte</translation>
    </message>
    <message>
        <source>In sight at</source>
        <translation>In Sicht bei</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Minutes of driving</source>
        <translation>Fahrminuten</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>From the fastest route to the most hidden</source>
        <translation>Von der schnellsten bis zur verdecktesten Route</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Clear route</source>
        <translation>Route löschen</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Feind</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>Change vehicle</source>
        <translation>Fahrzeug wechseln</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Regen</translation>
    </message>
    <message>
        <source>Fast or hidden</source>
        <translation>Schnell oder verdeckt</translation>
    </message>
    <message>
        <source>Take Route, and click where the vehicle starts.</source>
        <translation>Wählen Sie Route und klicken Sie auf den Start des Fahrzeugs.</translation>
    </message>
    <message>
        <source>Take Route, and drag from the start to the goal.</source>
        <translation>Wählen Sie Route und ziehen Sie vom Start zum Ziel.</translation>
    </message>
    <message>
        <source>Take Enemy, and click its observers, for a covered approach.</source>
        <translation>Für eine gedeckte Annäherung wählen Sie Feind und setzen seine Beobachter.</translation>
    </message>
    <message>
        <source>The map&apos;s units are the enemy</source>
        <translation>Einheiten der Karte als Feind</translation>
    </message>
    <message>
        <source>Use the units as observers</source>
        <translation>Einheiten als Beobachter verwenden</translation>
    </message>
</context>
<context>
    <name>defilade::NewMapDialog</name>
    <message>
        <source>New map</source>
        <translation>Neue Karte</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Rolling hills</source>
        <translation>Hügelland</translation>
    </message>
    <message>
        <source>Valleys</source>
        <translation>Täler</translation>
    </message>
    <message>
        <source>Ridges</source>
        <translation>Höhenrücken</translation>
    </message>
    <message>
        <source>Mesas</source>
        <translation>Tafelberge</translation>
    </message>
    <message>
        <source>&amp;Land</source>
        <translation>&amp;Landschaft</translation>
    </message>
    <message>
        <source>Lowest ground</source>
        <translation>Tiefster Punkt</translation>
    </message>
    <message>
        <source>Hills rise by</source>
        <translation>Hügelhöhe</translation>
    </message>
    <message>
        <source>From hill to hill</source>
        <translation>Hügelabstand</translation>
    </message>
    <message>
        <source>Open ground, in cells of 10 m.</source>
        <translation>Freifläche, in Zellen von 10 m.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Making the map…</source>
        <translation>Karte wird erstellt…</translation>
    </message>
    <message>
        <source>The map can&apos;t be made.</source>
        <translation>Die Karte kann nicht erstellt werden.</translation>
    </message>
</context>
<context>
    <name>defilade::OfferBar</name>
    <message>
        <source>No, thanks</source>
        <translation>Nein, danke</translation>
    </message>
</context>
<context>
    <name>defilade::OverlayPanel</name>
    <message>
        <source>Spotting</source>
        <translation>Aufklärung</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>All round</source>
        <translation>Rundum</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Overlay</translation>
    </message>
    <message>
        <source>The whole map</source>
        <translation>Ganze Karte</translation>
    </message>
    <message>
        <source>The roads</source>
        <translation>Straßen</translation>
    </message>
    <message>
        <source>The marked area</source>
        <translation>Markierter Bereich</translation>
    </message>
    <message>
        <source>facing </source>
        <translation>nach </translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Shade by spotting factor</source>
        <translation>Nach Aufklärungsfaktor tönen</translation>
    </message>
    <message>
        <source>Shades what is seen by its spotting factor: how well cover and structures conceal a unit there.</source>
        <translation>Tönt das Sichtbare nach dem Aufklärungsfaktor: wie gut Bedeckung und Bauwerke dort eine Einheit tarnen.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>Sektor</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Viewer</source>
        <translation>Beobachter</translation>
    </message>
    <message>
        <source>Range and sector</source>
        <translation>Reichweite und Sektor</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The map has no roads.</source>
        <translation>Die Karte hat keine Straßen.</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Blickrichtung</translation>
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
        <translation>Bedeckung</translation>
    </message>
    <message>
        <source>Structures</source>
        <translation>Bauwerke</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
</context>
<context>
    <name>defilade::PlanView</name>
    <message>
        <source>Plan view</source>
        <translation>Planansicht</translation>
    </message>
</context>
<context>
    <name>defilade::PositionsLayer</name>
    <message>
        <source>Hull-down search</source>
        <translation>Stellungssuche</translation>
    </message>
    <message>
        <source>%1: hull-down to %2</source>
        <translation>%1: teilgedeckt gegen %2</translation>
    </message>
    <message>
        <source>Hull-down to the threat</source>
        <translation>Teilgedeckt gegen die Bedrohung</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>Gegen die ganze</translation>
    </message>
</context>
<context>
    <name>defilade::PositionsPage</name>
    <message>
        <source>Positions</source>
        <translation>Stellungen</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Hull-down</source>
        <translation>Teilgedeckt</translation>
    </message>
    <message>
        <source>Can fire</source>
        <translation>Wirkt</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Put the vehicle there</source>
        <translation>Fahrzeug dorthin setzen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Clear search</source>
        <translation>Suche löschen</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Bedrohung</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>Types…</source>
        <translation>Typen…</translation>
    </message>
    <message>
        <source>Change vehicle</source>
        <translation>Fahrzeug wechseln</translation>
    </message>
    <message>
        <source>Take Threat, and mark where the enemy may be: click a cell, or drag along a road or over an area.</source>
        <translation>Wählen Sie Bedrohung und markieren Sie, wo der Feind stehen kann: eine Zelle anklicken, entlang einer Straße oder über einen Bereich ziehen.</translation>
    </message>
    <message>
        <source>Take Search, and drag over the ground that the vehicle may use.</source>
        <translation>Wählen Sie Suchen und ziehen Sie über das Gelände, das das Fahrzeug nutzen darf.</translation>
    </message>
    <message>
        <source>No cell of the area is hull-down to the threat.</source>
        <translation>Keine Zelle des Bereichs ist gegen die Bedrohung teilgedeckt.</translation>
    </message>
    <message>
        <source>The shares are of %L1 cells spread over the threat.</source>
        <translation>Die Anteile gelten für %L1 über die Bedrohung verteilte Zellen.</translation>
    </message>
    <message>
        <source>Click a position to see how its gun bears.</source>
        <translation>Klicken Sie auf eine Stellung, um zu sehen, wie die Kanone von dort wirkt.</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
</context>
<context>
    <name>defilade::Preview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>defilade::PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Export a PDF</source>
        <translation>PDF exportieren</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>Export an SVG drawing</source>
        <translation>SVG-Zeichnung exportieren</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Size by</source>
        <translation>Größe &amp;nach</translation>
    </message>
    <message>
        <source>Hex size</source>
        <translation>Hexgröße</translation>
    </message>
    <message>
        <source>Map scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Fitting one page</source>
        <translation>Auf eine Seite</translation>
    </message>
    <message>
        <source>&amp;Hex size</source>
        <translation>&amp;Hexgröße</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Across the flats</source>
        <translation>Von Seite zu Seite</translation>
    </message>
    <message>
        <source>&amp;Map scale</source>
        <translation>&amp;Maßstab</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>&amp;Papier</translation>
    </message>
    <message>
        <source>One sheet, as large as needed</source>
        <translation>Ein Blatt, so groß wie nötig</translation>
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
        <translation>US Letter</translation>
    </message>
    <message>
        <source>&amp;Orientation</source>
        <translation>A&amp;usrichtung</translation>
    </message>
    <message>
        <source>Whichever needs less</source>
        <translation>Die sparsamere</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Hochformat</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Querformat</translation>
    </message>
    <message>
        <source>O&amp;verlap</source>
        <translation>Über&amp;lappung</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>Au&amp;flösung</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> dpi</translation>
    </message>
    <message>
        <source>Of the ground&apos;s colours and shading. Lines and text are sharp at any size.</source>
        <translation>Für Farben und Schummerung des Geländes. Linien und Text sind in jeder Größe scharf.</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <extracomment>%1 is the field in which the number is typed</extracomment>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-Dokumente (*.pdf)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG-Zeichnungen (*.svg)</translation>
    </message>
    <message>
        <source>The map measures %L1 × %L2 mm.</source>
        <translation>Die Karte misst %L1 × %L2 mm.</translation>
    </message>
    <message>
        <source>The picture is %L1 × %L2 pixels.</source>
        <translation>Das Bild hat %L1 × %L2 Pixel.</translation>
    </message>
    <message>
        <source>It is on one page of %L1 × %L2 mm.</source>
        <translation>Sie steht auf einer Seite von %L1 × %L2 mm.</translation>
    </message>
    <message>
        <source>It takes %L1 × %L2 sheets, after a page with their index and the legend.</source>
        <translation>Sie braucht %L1 × %L2 Blätter, nach einer Seite mit Blattübersicht und Legende.</translation>
    </message>
    <message>
        <source>It takes %L1 × %L2 sheets.</source>
        <translation>Sie braucht %L1 × %L2 Blätter.</translation>
    </message>
    <message>
        <source>Print it at 100%, and not fitted to the page.</source>
        <translation>Drucken Sie mit 100&#xa0;%, nicht an die Seite angepasst.</translation>
    </message>
    <message>
        <source>The map was not printed.</source>
        <translation>Die Karte wurde nicht gedruckt.</translation>
    </message>
    <message>
        <source>The printer&apos;s paper is %L1 × %L2 mm, which is too small for these pages. Choose the same paper and orientation in both dialogs.</source>
        <translation>Das Papier des Druckers misst %L1 × %L2 mm und ist für diese Seiten zu klein. Wählen Sie in beiden Dialogen dasselbe Papier und dieselbe Ausrichtung.</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Wird gedruckt…</translation>
    </message>
    <message>
        <source>Pages printed: %L1</source>
        <translation>Gedruckte Seiten: %L1</translation>
    </message>
    <message>
        <source>First use Hexes ▸ New Board</source>
        <translation>Zuerst Hexfelder ▸ Neuer Spielplan wählen</translation>
    </message>
</context>
<context>
    <name>defilade::ProfileChart</name>
    <message>
        <source>Profile of the sight line</source>
        <translation>Profil der Sichtlinie</translation>
    </message>
    <message>
        <source>Press L and drag on the map to draw a sight line. Its profile shows here.</source>
        <translation>Drücken Sie L und ziehen Sie auf der Karte eine Sichtlinie. Ihr Profil erscheint hier.</translation>
    </message>
    <message>
        <source>Seen above %1</source>
        <translation>Sichtbar ab %1</translation>
    </message>
    <message>
        <source>All seen</source>
        <translation>Ganz sichtbar</translation>
    </message>
</context>
<context>
    <name>defilade::RebakeDialog</name>
    <message>
        <source>Only inside the marked area. Everything else stays as it is.</source>
        <translation>Nur im markierten Bereich. Alles andere bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Over the whole map. To keep some of your work, mark an area (M) first.</source>
        <translation>Auf der ganzen Karte. Um einen Teil Ihrer Arbeit zu behalten, markieren Sie zuerst einen Bereich (M).</translation>
    </message>
    <message>
        <source>Replace the &amp;ground</source>
        <translation>&amp;Gelände ersetzen</translation>
    </message>
    <message>
        <source>Replace the c&amp;over, roads and structures</source>
        <translation>Bedeckung, &amp;Straßen und Bauwerke ersetzen</translation>
    </message>
    <message>
        <source>Bake again</source>
        <translation>Neu erzeugen</translation>
    </message>
    <message>
        <source>Add an elevation file first.</source>
        <translation>Fügen Sie zuerst eine Höhendatei hinzu.</translation>
    </message>
    <message>
        <source>Add a file of features first.</source>
        <translation>Fügen Sie zuerst eine Datei mit Objekten hinzu.</translation>
    </message>
</context>
<context>
    <name>defilade::RecipeForm</name>
    <message>
        <source>EPSG code</source>
        <translation>EPSG-Code</translation>
    </message>
    <message>
        <source>&amp;Lower the ground under groves and villages</source>
        <translation>Gelände &amp;unter Hainen und Dörfern absenken</translation>
    </message>
    <message>
        <source>Cut &amp;watercourses down by</source>
        <translation>&amp;Wasserläufe eintiefen um</translation>
    </message>
    <message>
        <source>Depth of watercourses</source>
        <translation>Tiefe der Wasserläufe</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>&amp;Add Files…</source>
        <translation>Dateien hin&amp;zufügen…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>Ent&amp;fernen</translation>
    </message>
    <message>
        <source>Heights are free from &lt;a href=&apos;https://portal.opentopography.org&apos;&gt;OpenTopography&lt;/a&gt; (Copernicus 30 m), and features from &lt;a href=&apos;https://download.geofabrik.de&apos;&gt;Geofabrik&lt;/a&gt; or &lt;a href=&apos;https://extract.bbbike.org&apos;&gt;BBBike&lt;/a&gt; (.osm.pbf).</source>
        <translation>Höhen gibt es kostenlos bei &lt;a href=&apos;https://portal.opentopography.org&apos;&gt;OpenTopography&lt;/a&gt; (Copernicus 30 m), Objekte bei &lt;a href=&apos;https://download.geofabrik.de&apos;&gt;Geofabrik&lt;/a&gt; oder &lt;a href=&apos;https://extract.bbbike.org&apos;&gt;BBBike&lt;/a&gt; (.osm.pbf).</translation>
    </message>
    <message>
        <source>4326 for latitude and longitude</source>
        <translation>4326 für Breite und Länge</translation>
    </message>
    <message>
        <source>As the files say, or metres</source>
        <translation>Laut Datei, sonst Meter</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Detailed</source>
        <translation>Ausführlich</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Bearbeiten…</translation>
    </message>
    <message>
        <source>SRTM and Copernicus heights include treetops and roofs, which would otherwise count twice.</source>
        <translation>SRTM- und Copernicus-Höhen enthalten Baumkronen und Dächer, die sonst doppelt zählen würden.</translation>
    </message>
    <message>
        <source>Heights 30 m apart can&apos;t show how deep a wadi is.</source>
        <translation>Höhen im Abstand von 30 m zeigen nicht, wie tief ein Wadi ist.</translation>
    </message>
    <message>
        <source>Who made the elevation data</source>
        <translation>Von wem die Höhendaten stammen</translation>
    </message>
    <message>
        <source>&amp;Heights in</source>
        <translation>&amp;Höhen in</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>&amp;Buildings</source>
        <translation>G&amp;ebäude</translation>
    </message>
    <message>
        <source>Cre&amp;dit</source>
        <translation>&amp;Quelle</translation>
    </message>
    <message>
        <source>Choose elevation and feature files</source>
        <translation>Höhen- und Objektdateien wählen</translation>
    </message>
    <message>
        <source>Elevation and features (*.tif *.tiff *.hgt *.hgt.zip *.dt0 *.dt1 *.dt2 *.asc *.pbf *.osm *.osm.gz *.osm.bz2 *.geojson *.json *.gpkg *.shp);;All files (*)</source>
        <translation>Höhen und Objekte (*.tif *.tiff *.hgt *.hgt.zip *.dt0 *.dt1 *.dt2 *.asc *.pbf *.osm *.osm.gz *.osm.bz2 *.geojson *.json *.gpkg *.shp);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Features: %1</source>
        <translation>Objekte: %1</translation>
    </message>
    <message>
        <source>Elevation: %1</source>
        <translation>Geländehöhe: %1</translation>
    </message>
    <message>
        <source>My own</source>
        <translation>Eigene</translation>
    </message>
</context>
<context>
    <name>defilade::ReliefDialog</name>
    <message>
        <source>Export a picture of the relief</source>
        <translation>Bild des Reliefs exportieren</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>&amp;Kamera</translation>
    </message>
    <message>
        <source>As in the relief view</source>
        <translation>Wie in der Reliefansicht</translation>
    </message>
    <message>
        <source>Over the whole map</source>
        <translation>Über die ganze Karte</translation>
    </message>
    <message>
        <source>&amp;Facing</source>
        <translation>Blick&amp;richtung</translation>
    </message>
    <message>
        <source>&amp;Looking down</source>
        <translation>&amp;Neigung</translation>
    </message>
    <message>
        <source>E&amp;xaggeration</source>
        <translation>Überh&amp;öhung</translation>
    </message>
    <message>
        <source>Groves, villages and structures stand at the heights that block sight.</source>
        <translation>Haine, Dörfer und Bauwerke stehen in den Höhen, mit denen sie die Sicht blockieren.</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
</context>
<context>
    <name>defilade::ReliefPane</name>
    <message>
        <source>Orbit</source>
        <translation>Umkreisen</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>Through the viewer&apos;s sight</source>
        <translation>Durch die Optik des Beobachters</translation>
    </message>
    <message>
        <source>From the target&apos;s end</source>
        <translation>Vom Ziel aus</translation>
    </message>
    <message>
        <source>Vertical exaggeration</source>
        <translation>Überhöhung</translation>
    </message>
    <message>
        <source>Heights × %L1</source>
        <translation>Höhen × %L1</translation>
    </message>
    <message>
        <source>The relief view needs OpenGL 3.3, which this computer&apos;s graphics driver doesn&apos;t provide.

The plan view and everything else work as usual.</source>
        <translation>Die Reliefansicht braucht OpenGL 3.3, das der Grafiktreiber dieses Rechners nicht bietet.

Die Planansicht und alles andere funktionieren wie gewohnt.</translation>
    </message>
</context>
<context>
    <name>defilade::ReliefView</name>
    <message>
        <source>Relief view</source>
        <translation>Reliefansicht</translation>
    </message>
</context>
<context>
    <name>defilade::RulesDialog</name>
    <message>
        <source>Bake rules (*.json)</source>
        <translation>Erzeugungsregeln (*.json)</translation>
    </message>
    <message>
        <source>Bake rules</source>
        <translation>Erzeugungsregeln</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>As</source>
        <translation>Als</translation>
    </message>
    <message>
        <source>Paints</source>
        <translation>Malt</translation>
    </message>
    <message>
        <source>Width, m</source>
        <translation>Breite, m</translation>
    </message>
    <message>
        <source>Like</source>
        <translation>Wie</translation>
    </message>
    <message>
        <source>Height, m</source>
        <translation>Höhe, m</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>&amp;Add Rule</source>
        <translation>Regel &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Remove Rule</source>
        <translation>Regel &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Load…</source>
        <translation>&amp;Laden…</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>The first rule that fits a feature is used, and later lines lie over earlier ones. A rule with no values fits any. To paint a new cover, name it, say which one it is like, and give what differs.</source>
        <translation>Die erste Regel, die auf ein Objekt passt, gilt, und spätere Linien liegen über früheren. Eine Regel ohne Werte passt auf jeden Wert. Für eine neue Bedeckung benennen Sie sie, geben an, welcher sie gleicht, und tragen ein, was abweicht.</translation>
    </message>
    <message>
        <source>area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>settlement</source>
        <translation>Siedlung</translation>
    </message>
    <message>
        <source>building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>These rules can&apos;t be used.</source>
        <translation>Diese Regeln sind nicht verwendbar.</translation>
    </message>
    <message>
        <source>Load bake rules</source>
        <translation>Erzeugungsregeln laden</translation>
    </message>
    <message>
        <source>The rules can&apos;t be loaded.</source>
        <translation>Die Regeln können nicht geladen werden.</translation>
    </message>
    <message>
        <source>Save bake rules</source>
        <translation>Erzeugungsregeln speichern</translation>
    </message>
    <message>
        <source>The rules were not saved.</source>
        <translation>Die Regeln wurden nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>defilade::Session</name>
    <message>
        <source>Remove sight line</source>
        <translation>Sichtlinie entfernen</translation>
    </message>
    <message>
        <source>Remove unit</source>
        <translation>Einheit entfernen</translation>
    </message>
    <message>
        <source>Remove line</source>
        <translation>Linie entfernen</translation>
    </message>
    <message>
        <source>Remove place name</source>
        <translation>Ortsnamen entfernen</translation>
    </message>
    <message>
        <source>Remove contour</source>
        <translation>Höhenlinie entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n structure(s)</source>
        <translation>
            <numerusform>Bauwerk entfernen</numerusform>
            <numerusform>%n Bauwerke entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the marked area</source>
        <translation>Markierten Bereich räumen</translation>
    </message>
</context>
<context>
    <name>defilade::ShellPage</name>
    <message>
        <source>Take Fire HE and click a building, wall or bridge: each click is one round. To put teams in one first, select it (V).</source>
        <translation>Wählen Sie HE feuern und klicken Sie auf Gebäude, Mauer oder Brücke: Jeder Klick ist eine Sprenggranate. Um vorher Trupps hineinzusetzen, wählen Sie das Bauwerk aus (V).</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Trupps</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Trupp</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Suppression</source>
        <translation>Niederhaltung</translation>
    </message>
    <message>
        <source>One round</source>
        <translation>Ein Schuss</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Instand setzen</translation>
    </message>
    <message>
        <source>Add team</source>
        <translation>Trupp hinzufügen</translation>
    </message>
    <message>
        <source>Remove team</source>
        <translation>Trupp entfernen</translation>
    </message>
    <message>
        <source>Fire HE</source>
        <translation>HE feuern</translation>
    </message>
    <message>
        <source>Repair all</source>
        <translation>Alles instand setzen</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Rename team</source>
        <translation>Trupp umbenennen</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>Vehicles cross it at road speed.</source>
        <translation>Fahrzeuge überqueren sie im Straßentempo.</translation>
    </message>
    <message>
        <source>Vehicles must take the ground under it.</source>
        <translation>Fahrzeuge müssen das Gelände darunter nehmen.</translation>
    </message>
    <message>
        <source>Occupants are spared %1 of the effect of fire.</source>
        <translation>Der Besatzung bleiben %1 der Feuerwirkung erspart.</translation>
    </message>
    <message>
        <source>It fell on its teams: each lost %1 of its strength. The ruin gives no cover.</source>
        <translation>Es ist auf seine Trupps gestürzt: Jeder verlor %1 seiner Stärke. Die Ruine bietet keine Deckung.</translation>
    </message>
    <message>
        <source>It no longer blocks sight, gives cover or bars vehicles here.</source>
        <translation>Hier blockiert sie die Sicht nicht mehr, deckt nicht und hält keine Fahrzeuge auf.</translation>
    </message>
</context>
<context>
    <name>defilade::SightLinePanel</name>
    <message>
        <source>Sight line</source>
        <translation>Sichtlinie</translation>
    </message>
    <message>
        <source>Pin sight line</source>
        <translation>Sichtlinie anheften</translation>
    </message>
    <message>
        <source>Swap viewer and target</source>
        <translation>Beobachter und Ziel tauschen</translation>
    </message>
    <message>
        <source>Remove sight line</source>
        <translation>Sichtlinie entfernen</translation>
    </message>
    <message>
        <source>Save as a check</source>
        <translation>Als Prüfung speichern</translation>
    </message>
    <message>
        <source>Viewer</source>
        <translation>Beobachter</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>%1 height</source>
        <translation>%1: Höhe</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Linie %1</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
</context>
<context>
    <name>defilade::SitePicker</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>defilade::SizeFields</name>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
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
        <translation>zerstört</translation>
    </message>
</context>
<context>
    <name>defilade::TeamsLayer</name>
    <message>
        <source>Teams</source>
        <translation>Trupps</translation>
    </message>
    <message numerus="yes">
        <source>%n team(s), suppression %1</source>
        <translation>
            <numerusform>%n Trupp, Niederhaltung %1</numerusform>
            <numerusform>%n Trupps, Niederhaltung %1</numerusform>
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
        <translation>Größe</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>defilade::Toolbox</name>
    <message>
        <source>&amp;Select and Sight</source>
        <translation>&amp;Auswahl und Sicht</translation>
    </message>
    <message>
        <source>&amp;Paint and Build</source>
        <translation>&amp;Malen und Bauen</translation>
    </message>
    <message>
        <source>&amp;Lines and Tracing</source>
        <translation>&amp;Linien und Vorlage</translation>
    </message>
    <message>
        <source>&amp;Ground</source>
        <translation>&amp;Gelände</translation>
    </message>
    <message>
        <source>&amp;Mark and Reuse</source>
        <translation>Markieren und &amp;Wiederverwenden</translation>
    </message>
    <message>
        <source>The map is unchanged: %1.</source>
        <translation>Die Karte ist unverändert: %1.</translation>
    </message>
</context>
<context>
    <name>defilade::UnitTypesDialog</name>
    <message>
        <source>Vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove unit type</source>
        <translation>Einheitentyp entfernen</translation>
    </message>
    <message>
        <source>Unit Types</source>
        <translation>Einheitentypen</translation>
    </message>
    <message>
        <source>Unit types</source>
        <translation>Einheitentypen</translation>
    </message>
    <message>
        <source>Whatever is of this type becomes a tank.</source>
        <translation>Alles von diesem Typ wird zum Panzer.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The historical tanks&apos; figures are approximate, and their speeds are across open country.</source>
        <translation>Die Werte der historischen Panzer sind Näherungen, ihr Tempo gilt für offenes Gelände.</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Gesamthöhe</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Augenhöhe</translation>
    </message>
    <message>
        <source>Hull top</source>
        <translation>Wannenhöhe</translation>
    </message>
    <message>
        <source>Gun height</source>
        <translation>Feuerhöhe</translation>
    </message>
    <message>
        <source>Gun depression</source>
        <translation>Rohrsenkung</translation>
    </message>
    <message>
        <source>Gun elevation</source>
        <translation>Rohrerhöhung</translation>
    </message>
    <message>
        <source>Speed in the open</source>
        <translation>Tempo auf Freifläche</translation>
    </message>
    <message>
        <source> km/h</source>
        <translation> km/h</translation>
    </message>
    <message>
        <source>Steepest grade</source>
        <translation>Steigfähigkeit</translation>
    </message>
    <message>
        <source>%</source>
        <translation>&#xa0;%</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>A Copy of This Type</source>
        <translation>Kopie dieses Typs</translation>
    </message>
    <message>
        <source>Add unit type</source>
        <translation>Einheitentyp hinzufügen</translation>
    </message>
    <message>
        <source>The type was not added.</source>
        <translation>Der Typ wurde nicht hinzugefügt.</translation>
    </message>
    <message>
        <source>Change unit type</source>
        <translation>Einheitentyp ändern</translation>
    </message>
</context>
<context>
    <name>defilade::VassalDialog</name>
    <message>
        <source>Export a VASSAL module</source>
        <translation>VASSAL-Modul exportieren</translation>
    </message>
    <message>
        <source>&amp;Hex size</source>
        <translation>&amp;Hexgröße</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Across the flats</source>
        <translation>Von Seite zu Seite</translation>
    </message>
    <message>
        <source>The board is %L1 × %L2 pixels. Pieces snap to its hexes and report their numbers, and the LOS thread counts the range.</source>
        <translation>Der Spielplan hat %L1 × %L2 Pixel. Spielsteine rasten in seinen Hexfeldern ein und melden deren Nummern, und der Sichtfaden zählt die Entfernung.</translation>
    </message>
    <message>
        <source>The map has no hex board, so the module gets hexes of %L1 m.</source>
        <translation>Die Karte hat keinen Spielplan, daher erhält das Modul Hexfelder von %L1 m.</translation>
    </message>
    <message>
        <source>Numbers past 99 are written with a point, as 100.05, which VASSAL can follow.</source>
        <translation>Nummern über 99 werden mit Punkt geschrieben, etwa 100.05; damit kommt VASSAL zurecht.</translation>
    </message>
    <message>
        <source>VASSAL modules (*.vmod)</source>
        <translation>VASSAL-Module (*.vmod)</translation>
    </message>
</context>
<context>
    <name>defilade::WelcomePage</name>
    <message>
        <source>Draw a battle map, and see what can be seen on it.</source>
        <translation>Eine Gefechtskarte zeichnen und sehen, was darauf zu sehen ist.</translation>
    </message>
    <message>
        <source>Explore the sample</source>
        <translation>Beispiel erkunden</translation>
    </message>
    <message>
        <source>A village, a wadi, and a tank hull-down on a ridge.</source>
        <translation>Ein Dorf, ein Wadi, ein Panzer teilgedeckt am Kamm.</translation>
    </message>
    <message>
        <source>New map</source>
        <translation>Neue Karte</translation>
    </message>
    <message>
        <source>Start from flat, open ground.</source>
        <translation>Mit flachem, offenem Gelände beginnen.</translation>
    </message>
    <message>
        <source>New from real ground</source>
        <translation>Neu aus echtem Gelände</translation>
    </message>
    <message>
        <source>Start from downloaded data of a real place.</source>
        <translation>Mit heruntergeladenen Daten eines echten Orts beginnen.</translation>
    </message>
    <message>
        <source>Open a map</source>
        <translation>Karte öffnen</translation>
    </message>
    <message>
        <source>Carry on with a saved one.</source>
        <translation>An einer gespeicherten weiterarbeiten.</translation>
    </message>
    <message>
        <source>Recent maps</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
</context>
<context>
    <name>defilade::Workspace</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Overlay</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>Höhen</translation>
    </message>
    <message>
        <source>Sight line</source>
        <translation>Sichtlinie</translation>
    </message>
</context>
</TS>
