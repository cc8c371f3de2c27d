<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/mazewright/Mazewright">
    <file preprocess="xml-stripblanks">book-window.ui</file>
    <file preprocess="xml-stripblanks">list-dialog.ui</file>
    <file preprocess="xml-stripblanks">picture-check.ui</file>
    <file preprocess="xml-stripblanks">export-dialog.ui</file>
    <file preprocess="xml-stripblanks">preview.ui</file>
    <file preprocess="xml-stripblanks">setting-row.ui</file>
    <file preprocess="xml-stripblanks">sidebar.ui</file>
    <file preprocess="xml-stripblanks">status-bar.ui</file>
    <file preprocess="xml-stripblanks">thing-bar.ui</file>
    <file preprocess="xml-stripblanks">tool-bar.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
    <file preprocess="xml-stripblanks">work-bar.ui</file>
    <file preprocess="xml-stripblanks">shortcuts.ui</file>
    <file>style.css</file>
    <file alias="icons/scalable/actions/dice-symbolic.svg">dice-symbolic.svg</file>
    <file alias="icons/scalable/apps/org.mazewright.Mazewright.svg">../data/org.mazewright.Mazewright.svg</file>
  </gresource>
</gresources>
