<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.mazewright.Mazewright" path="/org/mazewright/Mazewright/">
    <key name="window-size" type="(ii)">
      <default>(1024, 640)</default>
      <summary>The size of the window that was closed last</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether that window was maximized</summary>
    </key>
    <key name="keep-perfect" type="b">
      <default>false</default>
      <summary>Whether a second wall changes with each one, to keep the maze perfect</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>The URIs of the files opened or saved last</summary>
    </key>
    <key name="folder" type="s">
      <default>''</default>
      <summary>The URI of the folder that file dialogs start in</summary>
    </key>
    <key name="export-format" type="s">
      <default>'pdf'</default>
      <summary>The format that was exported last</summary>
    </key>
    <key name="export-content" type="s">
      <default>'puzzle'</default>
      <summary>What to export: puzzle, answer or both</summary>
    </key>
    <key name="export-dpi" type="s">
      <default>'300'</default>
      <summary>The resolution of exported images</summary>
    </key>
    <key name="export-wall-ring" type="s">
      <default>'false'</default>
      <summary>Whether exported tile mazes get a ring of wall tiles</summary>
    </key>
    <key name="export-passage-tiles" type="s">
      <default>'1'</default>
      <summary>The width of an exported passage, in tiles</summary>
    </key>
    <key name="export-wall-tiles" type="s">
      <default>'1'</default>
      <summary>The width of an exported wall, in tiles</summary>
    </key>
    <key name="export-tile-size" type="s">
      <default>'16'</default>
      <summary>The width of a tile in a Tiled map, in pixels</summary>
    </key>
    <key name="export-with-tile-set" type="s">
      <default>'true'</default>
      <summary>Whether the tiles of a Tiled map are written as an image beside it</summary>
    </key>
    <key name="export-c-name" type="s">
      <default>'maze'</default>
      <summary>The name of an exported C array</summary>
    </key>
  </schema>
</schemalist>
