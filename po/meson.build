# Reading the list makes meson configure again when a language is added.
import('fs').read('LINGUAS')

# The template is written by build-aux/dev translations, not by the targets that this adds.
catalogues = i18n.gettext(meson.project_name(), preset: 'glib')[0]
