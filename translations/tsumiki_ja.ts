<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Board</name>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Script</name>
    <message>
        <source>%1 is not an anchor. Use one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than %1 labels. Reuse their ids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No key is called %1. Use a code such as &quot;KeyW&quot;, &quot;Space&quot; or &quot;Mouse0&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kind is a name in quotes, but this one is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entity has no field &quot;%1&quot;. Keep your own values in its data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>g.remove takes an entity, but got %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>g.hits found more than %1 pairs. Spread the entities out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no map called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, but it is %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A role is &quot;player1&quot; or &quot;player2&quot;, but this one is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must hold only JSON data: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not available here. A game script has no page, network, files, timers or other modules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export &quot;%1&quot; must be a function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model %1 cannot be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A canvas is from 0 to %1 pixels a side, but this one is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drawImage takes a canvas, or the image of a texture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be drawn here, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is drawn with each geometry once, unmoved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 of %2 are drawn at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is drawn as the nearest simpler material.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be drawn here, so it is shown in magenta.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no model called %1 in assets.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>A project folder or a bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed of the random numbers; by default the replay&apos;s, or 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A replay to take input from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many times to run the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than %1 rows or columns, which is the most that a map can have.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VolumeControl</name>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tsumiki::ConsolePanel</name>
    <message>
        <source>Console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press F5 to play. What console.log prints, and any error, appears here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tsumiki::FrameStatistics</name>
    <message>
        <source>%1 frames a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick: %1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Script: %1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw: %1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw calls: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangles: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texture uploads a second: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>⚠ %1 is uploaded nearly every frame</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tsumiki::HeightGrid</name>
    <message>
        <source>Heights</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tsumiki::HostConnection</name>
    <message>
        <source>%1 cannot be started. Build or install Tsumiki again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The process that runs the game stopped unexpectedly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game sent something that cannot be shown (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game used more than %1 of memory. Look for a list that only ever grows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer for %1 seconds. Look for a loop or a chain of promises that never ends.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tsumiki::MainWindow</name>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tsumiki::MapEditor</name>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import heights…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export heights…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom the grid &amp;in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom the grid &amp;out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the &amp;whole map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a height, or press + and −. Paste from a spreadsheet or from code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project has no map yet.
Add one, or paste a grid of numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc pauses and frees the mouse. Shift+F5 stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-drag to orbit, Shift+right-drag to pan, and scroll to zoom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading heights…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a map called &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map was not added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import heights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heights (*.csv *.tsv *.txt *.js *.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heights were not imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export heights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heights were not exported.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tsumiki::MapInspector</name>
    <message>
        <source>Add a level&apos;s colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the last level&apos;s colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a level to change its colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No map yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1 and up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 cells
from row %3, column %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1, column %2
x %3, y %4, z %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change colours</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tsumiki::NewProjectDialog</name>
    <message>
        <source>New project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the project a name, with no slash in it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tsumiki::Overlay</name>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %1 wins!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game stopped</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tsumiki::PlayControls</name>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step one &amp;tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Developer overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tsumiki::ProjectCommands</name>
    <message>
        <source>&amp;New project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project was not opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was not exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packing the game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tsumiki game (*.tsumiki)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1 (%2). tsumiki-player plays it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tsumiki::ProjectTree</name>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to open it in another program. Play uses what you save there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No program is set up for it. Open %1 by hand.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tsumiki::ResizeDialog</name>
    <message>
        <source>Resize map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tsumiki::Speaker</name>
    <message>
        <source>there is no such file. Add it, or change meta.sounds.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tsumiki::Text</name>
    <message>
        <source>Print this help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map; by default the start map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A studio for small 2D and 3D games. With no command, it opens its window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project folder to open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder that is empty or does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to start from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read or write a map&apos;s heights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace a map&apos;s heights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV, TSV or a JavaScript array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale the values so that the largest is this high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a map&apos;s heights as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the rules, and print the last snapshot with its hash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON, which is also the default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw one frame to a PNG file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width and height, as in 1280x720</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give a size such as 1280x720, up to %1 a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a bundle that tsumiki-player plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 now has %2 × %3 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no %2. Check the name, or import a map first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made the project %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame could not be drawn. Check that the display has OpenGL 3.3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays a Tsumiki game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project folder or a bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be drawn with QT_QPA_PLATFORM=%1. Unset it, and use xvfb-run if there is no display.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display. Start this from a desktop, or with xvfb-run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result cannot be written. Check that the disk has room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be exported: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A first-person block world. Break, build and reach the flag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing at all. Start from your own map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no heights in it. Give rows of numbers, such as 0,1,2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1, column 1: &quot;%2&quot; is not inside a row. Put each row in [ ].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1 has no closing ]. Add it, or copy the whole array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds more than one array of rows. Copy just the map&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds &quot;%1&quot;, which is not a name that a game&apos;s file can have. Export the game again from Tsumiki.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its assets are %1 files and %2, and the limit is %3 files and %4. Remove some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it unpacks to %1 files and %2, and the limit is %3 files and %4. Remove some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no manifest, so it is not a Tsumiki bundle. Export the game from Tsumiki.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in it is missing or was changed after the export. Export or download the game again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: there is no such file. Check the name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this is a folder. Choose a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Check that its folder exists, is writable and has room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is %1, and the limit is %2. Make it smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be changed. Check that it is writable and that the disk has room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file of the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one object has more than %1 keys. Split it up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, column %2 is not valid JSON. Look for a missing or extra comma, quote or bracket there, and save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is nested more than %1 levels deep. Flatten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a colour such as &quot;#4ca64c&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a row of heights in [ ]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map would be %1 × %2 cells. Each side must be from 1 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1, column %2 is empty. Type 0 for the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1, column %2 is &quot;%3&quot;. A height is a whole number from 0 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1, column %2: this row has %3 cells, and the map has %4. Make every row the same length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>project.json: &quot;startMap&quot; is &quot;%1&quot;, but there is no %2. Name a map that exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a map. Use up to %2 characters, with no slash and no dot in front.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no project.json in it, so it is not a Tsumiki project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a project holds up to %2 files and %3. Move out what the game does not use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: there is no such project folder. Check the name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists and is not an empty folder. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 cannot be created. Choose another place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a key&apos;s code, such as &quot;KeyW&quot;, &quot;ArrowUp&quot;, &quot;Space&quot; or &quot;Mouse0&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds %1, and must be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, and must be %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing. Add it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known. Use: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has format %1, and this Tsumiki reads up to format %2. Update Tsumiki.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a length in rule units, or three of them in [ ]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bundle could not be packed. Free some memory and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged, or is not a Tsumiki bundle. Export or download it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in it is damaged. Export or download the game again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a sound that can be played. Save it as WAV, Ogg Vorbis or MP3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it would take more than %1 once decoded. Shorten it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tsumiki::Viewport</name>
    <message>
        <source>Viewport</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tsumiki::WelcomePage</name>
    <message>
        <source>Recent projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a map, press Play, and export a game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from a template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet. Pick a template above.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
