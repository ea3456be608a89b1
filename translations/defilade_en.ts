<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>InspectorPanel</name>
    <message numerus="yes">
        <source>%1, %n cell(s)</source>
        <translation>
            <numerusform>%1, %n cell</numerusform>
            <numerusform>%1, %n cells</numerusform>
        </translation>
    </message>
</context>
</TS>
