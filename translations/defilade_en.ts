<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>AslRules</name>
    <message numerus="yes">
        <source>%n blind hexes</source>
        <translation>
            <numerusform>%n blind hex</numerusform>
            <numerusform>%n blind hexes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>-%n for the spare levels</source>
        <translation>
            <numerusform>-%n for the spare level</numerusform>
            <numerusform>-%n for the spare levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ContourRules</name>
    <message numerus="yes">
        <source>%n hexes</source>
        <translation>
            <numerusform>%n hex</numerusform>
            <numerusform>%n hexes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrawingFeature</name>
    <message numerus="yes">
        <source>Remove %n line(s)</source>
        <translation>
            <numerusform>Remove %n line</numerusform>
            <numerusform>Remove %n lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrawingPages</name>
    <message numerus="yes">
        <source>Line, %1 long, one of %n in a row</source>
        <translation>
            <numerusform>Line, %1 long, one of %n in a row</numerusform>
            <numerusform>Line, %1 long, one of %n in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HexWords</name>
    <message numerus="yes">
        <source>%n more hexes block as well.</source>
        <translation>
            <numerusform>One more hex blocks as well.</numerusform>
            <numerusform>%n more hexes block as well.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LineTools</name>
    <message numerus="yes">
        <source>That makes %n ford(s).</source>
        <translation>
            <numerusform>That makes a ford.</numerusform>
            <numerusform>That makes %n fords.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Build %n Bridge(s)</source>
        <translation>
            <numerusform>Build a Bridge</numerusform>
            <numerusform>Build %n Bridges</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MapEdits</name>
    <message numerus="yes">
        <source>%n structure(s) or marker(s) fell outside the map. Undo brings them back.</source>
        <translation>
            <numerusform>A structure or marker fell outside the map. Undo brings it back.</numerusform>
            <numerusform>%n structures or markers fell outside the map. Undo brings them back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OutlineTools</name>
    <message numerus="yes">
        <source>%n house(s)</source>
        <translation>
            <numerusform>%n house</numerusform>
            <numerusform>%n houses</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Shelling</name>
    <message numerus="yes">
        <source>Intact: it takes %n round(s)</source>
        <translation>
            <numerusform>Intact: it takes one round</numerusform>
            <numerusform>Intact: it takes %n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Damaged: %1 of %n round(s)</source>
        <translation>
            <numerusform>Damaged: %1 of %n round</numerusform>
            <numerusform>Damaged: %1 of %n rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StructurePage</name>
    <message numerus="yes">
        <source>%n structure(s)</source>
        <translation>
            <numerusform>%n structure</numerusform>
            <numerusform>%n structures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n cell(s)</source>
        <translation>
            <numerusform>%1, %n cell</numerusform>
            <numerusform>%1, %n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>defilade::ChecksPanel</name>
    <message numerus="yes">
        <source>Imported %n check(s).</source>
        <translation>
            <numerusform>Imported one check.</numerusform>
            <numerusform>Imported %n checks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n check(s).</source>
        <translation>
            <numerusform>Exported one check.</numerusform>
            <numerusform>Exported %n checks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>defilade::Session</name>
    <message numerus="yes">
        <source>Remove %n structure(s)</source>
        <translation>
            <numerusform>Remove structure</numerusform>
            <numerusform>Remove %n structures</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>defilade::TeamsLayer</name>
    <message numerus="yes">
        <source>%n team(s), suppression %1</source>
        <translation>
            <numerusform>%n team, suppression %1</numerusform>
            <numerusform>%n teams, suppression %1</numerusform>
        </translation>
    </message>
</context>
</TS>
