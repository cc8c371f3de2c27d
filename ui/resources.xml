<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/mazewright/Mazewright">
    <file preprocess="xml-stripblanks">book-window.ui</file>
    <file preprocess="xml-stripblanks">list-dialog.ui</file>
    <file preprocess="xml-stripblanks">picture-check.ui</file>
    <file preprocess="xml-stripblanks">export-dialog.ui</file>
    <file preprocess="xml-stripblanks">gallery.ui</file>
    <file preprocess="xml-stripblanks">notice.ui</file>
    <file preprocess="xml-stripblanks">preview.ui</file>
    <file preprocess="xml-stripblanks">setting-row.ui</file>
    <file preprocess="xml-stripblanks">sidebar.ui</file>
    <file preprocess="xml-stripblanks">status-bar.ui</file>
    <file preprocess="xml-stripblanks">item-bar.ui</file>
    <file preprocess="xml-stripblanks">toasts.ui</file>
    <file preprocess="xml-stripblanks">tool-bar.ui</file>
    <file preprocess="xml-stripblanks">tool-strip.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
    <file preprocess="xml-stripblanks">work-bar.ui</file>
    <file preprocess="xml-stripblanks">shortcuts.ui</file>
    <file>style.css</file>
    <file alias="icons/scalable/actions/dice-symbolic.svg">icons/dice-symbolic.svg</file>
    <file alias="icons/scalable/actions/sidebar-symbolic.svg">icons/sidebar-symbolic.svg</file>
    <file alias="icons/scalable/actions/tool-entry-symbolic.svg">icons/tool-entry-symbolic.svg</file>
    <file alias="icons/scalable/actions/tool-exit-symbolic.svg">icons/tool-exit-symbolic.svg</file>
    <file alias="icons/scalable/actions/tool-false-path-symbolic.svg">icons/tool-false-path-symbolic.svg</file>
    <file alias="icons/scalable/actions/tool-lock-symbolic.svg">icons/tool-lock-symbolic.svg</file>
    <file alias="icons/scalable/actions/tool-outline-symbolic.svg">icons/tool-outline-symbolic.svg</file>
    <file alias="icons/scalable/actions/tool-play-symbolic.svg">icons/tool-play-symbolic.svg</file>
    <file alias="icons/scalable/actions/tool-region-symbolic.svg">icons/tool-region-symbolic.svg</file>
    <file alias="icons/scalable/actions/tool-route-symbolic.svg">icons/tool-route-symbolic.svg</file>
    <file alias="icons/scalable/actions/tool-things-symbolic.svg">icons/tool-things-symbolic.svg</file>
    <file alias="icons/scalable/actions/tool-walls-symbolic.svg">icons/tool-walls-symbolic.svg</file>
    <file alias="icons/scalable/apps/org.mazewright.Mazewright.svg">../data/org.mazewright.Mazewright.svg</file>
  </gresource>
</gresources>
