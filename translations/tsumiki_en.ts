<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>%n pixel(s) lie in no frame.</source>
        <translation>
            <numerusform>%n pixel lies in no frame.</numerusform>
            <numerusform>%n pixels lie in no frame.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n triangle(s)</source>
        <translation>
            <numerusform>%n triangle</numerusform>
            <numerusform>%n triangles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clip(s)</source>
        <translation>
            <numerusform>%n clip</numerusform>
            <numerusform>%n clips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n nodes, meshes or images that are not needed.</source>
        <translation>
            <numerusform>Removed %n node, mesh or image that is not needed.</numerusform>
            <numerusform>Removed %n nodes, meshes or images that are not needed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>its layer &quot;%1&quot; has %n tile(s), and should have %2. Save it again from Tiled.</source>
        <translation>
            <numerusform>its layer &quot;%1&quot; has %n tile, and should have %2. Save it again from Tiled.</numerusform>
            <numerusform>its layer &quot;%1&quot; has %n tiles, and should have %2. Save it again from Tiled.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>its assets are %n file(s) and %1, and the limit is %2 files and %3. Remove some.</source>
        <translation>
            <numerusform>its assets are %n file and %1, and the limit is %2 files and %3. Remove some.</numerusform>
            <numerusform>its assets are %n files and %1, and the limit is %2 files and %3. Remove some.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row %1, column %2: this row has %n cell(s), and the map has %3. Make every row the same length.</source>
        <translation>
            <numerusform>row %1, column %2: this row has %n cell, and the map has %3. Make every row the same length.</numerusform>
            <numerusform>row %1, column %2: this row has %n cells, and the map has %3. Make every row the same length.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row %1, column 1: this layer has %n row(s), and the map has %2. Make every layer the same size.</source>
        <translation>
            <numerusform>row %1, column 1: this layer has %n row, and the map has %2. Make every layer the same size.</numerusform>
            <numerusform>row %1, column 1: this layer has %n rows, and the map has %2. Make every layer the same size.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A trap at %1: from its %n cell(s), no way was found to win, die or leave.</source>
        <translation>
            <numerusform>A trap at %1: from its %n cell, no way was found to win, die or leave.</numerusform>
            <numerusform>A trap at %1: from its %n cells, no way was found to win, die or leave.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n block</numerusform>
            <numerusform>%n blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n more like that.</source>
        <translation>
            <numerusform>There is %n more like that.</numerusform>
            <numerusform>There are %n more like that.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n character(s)</source>
        <translation>
            <numerusform>%n character</numerusform>
            <numerusform>%n characters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n translation(s) into %1.</source>
        <translation>
            <numerusform>Took %n translation into %1.</numerusform>
            <numerusform>Took %n translations into %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n map(s)</source>
        <translation>
            <numerusform>%n map</numerusform>
            <numerusform>%n maps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A trap at %1: from its %n cell(s), no way was found to win or leave, and dying only leads back into it.</source>
        <translation>
            <numerusform>A trap at %1: from its one cell, no way was found to win or leave, and dying only leads back into it.</numerusform>
            <numerusform>A trap at %1: from its %n cells, no way was found to win or leave, and dying only leads back into it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not tried yet: %n thing(s) to touch or talk to. A longer playtest may get further.</source>
        <translation>
            <numerusform>Not tried yet: %n thing to touch or talk to. A longer playtest may get further.</numerusform>
            <numerusform>Not tried yet: %n things to touch or talk to. A longer playtest may get further.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not checked yet: %n step(s) that may be a soft lock or lead into a trap.</source>
        <translation>
            <numerusform>Not checked yet: %n step that may be a soft lock or lead into a trap.</numerusform>
            <numerusform>Not checked yet: %n steps that may be a soft lock or lead into a trap.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Looking for a way to win: %n minute(s) of play so far…</source>
        <translation>
            <numerusform>Looking for a way to win: %n minute of play so far…</numerusform>
            <numerusform>Looking for a way to win: %n minutes of play so far…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Died %n time(s)</source>
        <translation>
            <numerusform>Died once</numerusform>
            <numerusform>Died %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n death(s)</source>
        <translation>
            <numerusform>%1, with %n death</numerusform>
            <numerusform>%1, with %n deaths</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n death(s) here</source>
        <translation>
            <numerusform>%n death here</numerusform>
            <numerusform>%n deaths here</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tsumiki::LevelDialog</name>
    <message numerus="yes">
        <source>It has %n level(s). Each becomes a map.</source>
        <translation>
            <numerusform>It has %n level. Each becomes a map.</numerusform>
            <numerusform>It has %n levels. Each becomes a map.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tsumiki::ProblemTally</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tsumiki::SelectionFields</name>
    <message numerus="yes">
        <source>%n block(s) high</source>
        <translation>
            <numerusform>%n block high</numerusform>
            <numerusform>%n blocks high</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tsumiki::SliceInspector</name>
    <message numerus="yes">
        <source>%n separate island(s)</source>
        <translation>
            <numerusform>%n separate island</numerusform>
            <numerusform>%n separate islands</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tsumiki::SpritesPanel</name>
    <message numerus="yes">
        <source>%n frame(s).</source>
        <translation>
            <numerusform>%n frame.</numerusform>
            <numerusform>%n frames.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pixel(s), shown in red, lie in no frame.</source>
        <translation>
            <numerusform>%n pixel, shown in red, lies in no frame.</numerusform>
            <numerusform>%n pixels, shown in red, lie in no frame.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s). No pixel is left over.</source>
        <translation>
            <numerusform>%n frame. No pixel is left over.</numerusform>
            <numerusform>%n frames. No pixel is left over.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tsumiki::TextFilterBar</name>
    <message numerus="yes">
        <source>%Ln text(s)</source>
        <translation>
            <numerusform>%Ln text</numerusform>
            <numerusform>%Ln texts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced it in %n place(s).</source>
        <translation>
            <numerusform>Replaced it in %n place.</numerusform>
            <numerusform>Replaced it in %n places.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tsumiki::TileDialog</name>
    <message numerus="yes">
        <source>Add its %n autotile(s)</source>
        <translation>
            <numerusform>Add its %n autotile</numerusform>
            <numerusform>Add its %n autotiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tsumiki::ToolOptions</name>
    <message numerus="yes">
        <source>%n thing(s)</source>
        <translation>
            <numerusform>%n thing</numerusform>
            <numerusform>%n things</numerusform>
        </translation>
    </message>
</context>
</TS>
