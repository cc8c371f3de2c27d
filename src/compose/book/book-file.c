#include "book-file.h"

#include "export.h"
#include "image-recovery.h"
#include "image/image.h"
#include "import/mzw/mzw-reader.h"
#include "input-file.h"
#include "parallel.h"
#include "read-maze.h"

#include <glib/gi18n.h>

#define VERSION_OF_FORMAT 3U
/* Earlier versions wrote index 0 for every image, and have no candidates or doubts. See
 * image-recovery.h. */
#define FIRST_VERSION_WITH_IMAGE_INDICES 3U

/* The magic, the version, the checksum of the content, and the content. */
#define FILE_TYPE "(susay)"
/* The settings, whether it is kept, the names of its own settings, and the maze as a .mzw file. */
#define PUZZLE_TYPE "(a{ss}basay)"
/* MwSection.arranged is stored under this key among the settings of the section's rule. */
#define ARRANGED_KEY "arranged"
/* The rule, the style, whether it is outdated, and the puzzles. */
#define SECTION_TYPE "(a{ss}a{ss}ba" PUZZLE_TYPE ")"
/* The setup, the style, the sections, the emblem if any, the avoided mazes, and the images. */
#define BOOK_MEMBERS "a{ss}a{ss}a" SECTION_TYPE "a" PUZZLE_TYPE "atas"
#define OLD_CONTENT_TYPE "(" BOOK_MEMBERS ")"
/* Version 3 adds the candidates, as image indices, and the doubts, each as a maze's number and a
 * setting's name. */
#define CONTENT_TYPE "(" BOOK_MEMBERS "aua(us))"

/* Converts between the host's byte order and the file's, which is little-endian. Returns a new
 * reference. */
static GVariant *swap_if_big_endian(GVariant *value)
{
    return G_BYTE_ORDER == G_BIG_ENDIAN ? g_variant_byteswap(value) : g_variant_ref(value);
}

typedef struct {
    GHashTable *indices; /* from an image to its place among `images` */
    GVariantBuilder images;
    const MwProgress *progress;
    GError *error;
} Writer;

gboolean mw_names_a_book(const char *path)
{
    const char *extension = strrchr(path, '.');
    return extension && g_ascii_strcasecmp(extension, MW_BOOK_EXTENSION) == 0;
}

/* An image that several mazes show is stored once, and they name it by its index. */
static guint store_image(Writer *writer, const char *image)
{
    gpointer known = NULL;
    if (g_hash_table_lookup_extended(writer->indices, image, NULL, &known))
        return GPOINTER_TO_UINT(known);
    const guint index = g_hash_table_size(writer->indices);
    g_hash_table_insert(writer->indices, g_strdup(image), GUINT_TO_POINTER(index));
    g_variant_builder_add(&writer->images, "s", image);
    return index;
}

static void add_settings(Writer *writer, GVariantBuilder *table, const MwSchema *schema,
                         gconstpointer values)
{
    MW_FOR_EACH_SETTING (setting, schema) {
        if (!mw_setting_is_set(setting, values))
            continue;
        g_autofree char *text = mw_setting_format(setting, values);
        g_autofree char *index = setting->type == &mw_image_type
                                     ? g_strdup_printf("%u", store_image(writer, text))
                                     : NULL;
        g_variant_builder_add(table, "{ss}", setting->name, index ? index : text);
    }
}

static GVariant *pack_settings(Writer *writer, const MwSchema *schema, gconstpointer values)
{
    GVariantBuilder table = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{ss}"));
    add_settings(writer, &table, schema, values);
    return g_variant_builder_end(&table);
}

static GVariant *pack_design(Writer *writer, MwDesign *design)
{
    GVariantBuilder table = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{ss}"));
    for (guint i = 0; i < MW_DESIGN_PARTS; i++)
        add_settings(writer, &table, mw_design_part(design, i).schema,
                     mw_design_part(design, i).values);
    return g_variant_builder_end(&table);
}

static GVariant *pack_puzzles(Writer *writer, gpointer const *puzzles, guint count)
{
    GVariantBuilder list = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a" PUZZLE_TYPE));
    g_autoptr(MwDesign) bare = mw_design_new();
    for (guint i = 0; i < count && !writer->error; i++) {
        const MwPuzzle *puzzle = puzzles[i];
        mw_design_take_maze(bare, mw_maze_ref(puzzle->design->maze));
        g_autoptr(MwExport) export = mw_export_prepare(
            bare, (MwExportOptions){.format = MW_FORMAT_MZW}, writer->progress, &writer->error);
        g_autoptr(GBytes) maze =
            export ? mw_export_to_bytes(export, writer->progress, &writer->error) : NULL;
        if (maze)
            g_variant_builder_add(&list, "(@a{ss}b@as@ay)", pack_design(writer, puzzle->design),
                                  puzzle->kept,
                                  g_variant_new_strv((gconstpointer)puzzle->own_settings,
                                                     puzzle->own_settings ? -1 : 0),
                                  g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, maze, TRUE));
    }
    return g_variant_builder_end(&list);
}

static GVariant *pack_rule(Writer *writer, const MwSection *section)
{
    GVariantBuilder table = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{ss}"));
    add_settings(writer, &table, &mw_section_schema, &section->rule);
    if (section->arranged)
        g_variant_builder_add(&table, "{ss}", ARRANGED_KEY, "true");
    return g_variant_builder_end(&table);
}

static GVariant *pack_sections(Writer *writer, const MwBook *book)
{
    GVariantBuilder list = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a" SECTION_TYPE));
    for (guint i = 0; i < book->sections->len; i++) {
        const MwSection *section = mw_book_section(book, i);
        GVariant *parts[] = {pack_rule(writer, section), NULL,
                             g_variant_new_boolean(section->outdated), NULL};
        parts[1] = pack_design(writer, section->style);
        parts[3] = pack_puzzles(writer, section->puzzles->pdata, section->puzzles->len);
        g_variant_builder_add_value(&list, g_variant_new_tuple(parts, G_N_ELEMENTS(parts)));
    }
    return g_variant_builder_end(&list);
}

static GVariant *pack_candidates(Writer *writer, const MwBook *book)
{
    GVariantBuilder list = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("au"));
    for (guint i = 0; i < book->candidates->len; i++)
        g_variant_builder_add(&list, "u", store_image(writer, book->candidates->pdata[i]));
    return g_variant_builder_end(&list);
}

static GVariant *pack_doubts(const MwBook *book)
{
    GVariantBuilder list = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a(us)"));
    g_autoptr(GArray) doubts = mw_book_list_doubts(book);
    for (guint i = 0; i < doubts->len; i++) {
        const MwImageDoubt doubt = g_array_index(doubts, MwImageDoubt, i);
        g_variant_builder_add(&list, "(us)", mw_doubt_maze_number(book, doubt),
                              doubt.setting->name);
    }
    return g_variant_builder_end(&list);
}

/* Consumes the floating reference. */
static GBytes *serialise(GVariant *value)
{
    g_autoptr(GVariant) own = g_variant_ref_sink(value);
    g_autoptr(GVariant) ordered = swap_if_big_endian(own);
    return g_variant_get_data_as_bytes(ordered);
}

static GBytes *pack_content(const MwBook *book, const MwProgress *progress, GError **error)
{
    g_autoptr(GHashTable) indices = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const MwProgress quiet = mw_progress_quiet(progress);
    Writer writer = {indices, G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE_STRING_ARRAY), &quiet};
    GVariantBuilder content = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE(CONTENT_TYPE));
    g_variant_builder_add_value(&content, pack_settings(&writer, &mw_book_schema, &book->setup));
    g_variant_builder_add_value(&content, pack_design(&writer, book->style));
    g_variant_builder_add_value(&content, pack_sections(&writer, book));
    g_variant_builder_add_value(
        &content, pack_puzzles(&writer, (gpointer[]){book->emblem}, book->emblem != NULL));
    g_variant_builder_add_value(
        &content, g_variant_new_fixed_array(G_VARIANT_TYPE_UINT64, book->avoided->data,
                                            book->avoided->len, sizeof(guint64)));
    GVariant *candidates = pack_candidates(&writer, book);
    g_variant_builder_add_value(&content, g_variant_builder_end(&writer.images));
    g_variant_builder_add_value(&content, candidates);
    g_variant_builder_add_value(&content, pack_doubts(book));
    g_autoptr(GBytes) bytes = serialise(g_variant_builder_end(&content));
    if (!writer.error)
        return g_steal_pointer(&bytes);
    g_propagate_error(error, writer.error);
    return NULL;
}

static GBytes *pack_file(const MwBook *book, const MwProgress *progress, GError **error)
{
    g_autoptr(GBytes) content = pack_content(book, progress, error);
    if (!content)
        return NULL;
    g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, content);
    g_autoptr(GBytes) bytes = serialise(
        g_variant_new("(sus@ay)", MW_BOOK_MAGIC, VERSION_OF_FORMAT, checksum,
                      g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, content, TRUE)));
    if (g_bytes_get_size(bytes) <= MW_MAX_INPUT_BYTES)
        return g_steal_pointer(&bytes);
    g_set_error_literal(error, MW_ERROR, MW_ERROR_LIMIT,
                        _("The book is past the limit of 1 GiB; split it"));
    return NULL;
}

void mw_book_write(const MwBook *book, MwOutput *output)
{
    GError *error = NULL;
    g_autoptr(GBytes) bytes = pack_file(book, output->progress, &error);
    output->durable = TRUE;
    if (bytes)
        mw_output_write(output, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    else
        mw_output_fail(output, error);
}

gboolean mw_book_save(const MwBook *book, const char *path, const MwProgress *progress,
                      GError **error)
{
    g_autoptr(MwOutput) output = mw_output_open(path, progress, error);
    if (!output)
        return FALSE;
    mw_book_write(book, output);
    return mw_output_commit(output, error);
}

typedef struct {
    GPtrArray *images;  /* of GRefString */
    GVariant *packed;   /* the puzzles that are being read */
    GPtrArray *puzzles; /* where they go */
    const MwProgress *progress;
} Reader;

static gboolean refuse_damaged(GError **error)
{
    return mw_fail(error, MW_ERROR_UNREADABLE, _("The book is damaged or cut short"));
}

/* A setting that the table lacks has its initial value. */
static gboolean read_settings(const Reader *reader, GVariant *table, const MwSchema *schema,
                              gpointer values, GError **error)
{
    mw_settings_clear(schema, values);
    mw_settings_init(schema, values);
    for (gsize i = 0; i < g_variant_n_children(table); i++) {
        const char *name = NULL;
        const char *text = NULL;
        guint64 index = 0;
        g_variant_get_child(table, i, "{&s&s}", &name, &text);
        const MwSetting *setting = mw_schema_find(schema, name);
        if (!setting)
            continue;
        if (setting->type != &mw_image_type) {
            if (!mw_setting_parse(setting, values, text, NULL))
                return refuse_damaged(error);
            continue;
        }
        if (!g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT, &index, NULL) ||
            index >= reader->images->len)
            return refuse_damaged(error);
        mw_setting_reset(setting, values);
        G_STRUCT_MEMBER(char *, values, setting->offset) =
            g_ref_string_acquire(reader->images->pdata[index]);
    }
    return TRUE;
}

static gboolean read_design(const Reader *reader, GVariant *table, MwDesign *design, GError **error)
{
    for (guint i = 0; i < MW_DESIGN_PARTS; i++) {
        if (!read_settings(reader, table, mw_design_part(design, i).schema,
                           mw_design_part(design, i).values, error))
            return FALSE;
    }
    return TRUE;
}

static gpointer read_puzzle(guint index, gpointer data, const MwProgress *progress, GError **error)
{
    const Reader *reader = data;
    g_autoptr(GVariant) settings = NULL;
    g_autoptr(GVariant) maze = NULL;
    g_auto(GStrv) own_settings = NULL;
    gboolean kept = FALSE;
    g_variant_get_child(reader->packed, index, "(@a{ss}b^as@ay)", &settings, &kept, &own_settings,
                        &maze);
    g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(maze);
    gboolean sound = mw_mzw_recognise(bytes);
    for (char **name = own_settings; *name; name++)
        sound = sound && mw_design_find_setting(*name);
    if (!sound) {
        refuse_damaged(error);
        return NULL;
    }
    g_autoptr(MwDesign) design = mw_mzw_read(bytes, error);
    if (!design || !read_design(reader, settings, design, error))
        return NULL;
    design->opened = kept;
    MwPuzzle *puzzle = mw_puzzle_new(g_steal_pointer(&design), NULL, progress, error);
    if (puzzle) {
        puzzle->kept = kept;
        puzzle->own_settings = *own_settings ? g_steal_pointer(&own_settings) : NULL;
    }
    return puzzle;
}

static gboolean add_puzzle(guint index G_GNUC_UNUSED, gpointer puzzle, gpointer reader,
                           GError **error G_GNUC_UNUSED)
{
    g_ptr_array_add(((const Reader *)reader)->puzzles, mw_puzzle_ref(puzzle));
    return TRUE;
}

static gboolean read_puzzles(Reader reader, GVariant *packed, GPtrArray *puzzles, GError **error)
{
    const gsize count = g_variant_n_children(packed);
    reader.packed = packed;
    reader.puzzles = puzzles;
    return count == 0 || mw_parallel_run((MwParallel){(guint)count, 0, read_puzzle, add_puzzle,
                                                      (GDestroyNotify)mw_puzzle_unref, &reader},
                                         reader.progress, error);
}

static gboolean read_sections(const Reader *reader, GVariant *sections, MwBook *book,
                              GError **error)
{
    const gsize count = g_variant_n_children(sections);
    for (gsize i = 0; i < count && count <= MW_MOST_SECTIONS; i++) {
        g_autoptr(GVariant) rule = NULL;
        g_autoptr(GVariant) style = NULL;
        g_autoptr(GVariant) puzzles = NULL;
        MwSection *section = mw_section_new(NULL, book->style);
        g_ptr_array_add(book->sections, section);
        g_variant_get_child(sections, i, "(@a{ss}@a{ss}b@a" PUZZLE_TYPE ")", &rule, &style,
                            &section->outdated, &puzzles);
        if (!read_settings(reader, rule, &mw_section_schema, &section->rule, error) ||
            !read_design(reader, style, section->style, error) ||
            !read_puzzles(*reader, puzzles, section->puzzles, error))
            return FALSE;
        section->arranged = g_variant_lookup(rule, ARRANGED_KEY, "s", NULL);
        if (!section->style->recipe.seed)
            return refuse_damaged(error);
    }
    return book->sections->len > 0 || refuse_damaged(error);
}

static gboolean read_images(GVariant *packed, GPtrArray *images, GError **error)
{
    g_autofree const char **texts = g_variant_get_strv(packed, NULL);
    for (const char **text = texts; *text; text++) {
        if (!mw_image_check(*text, error))
            return FALSE;
        g_ptr_array_add(images, g_ref_string_new(*text));
    }
    return TRUE;
}

static gboolean read_candidates(const Reader *reader, GVariant *packed, MwBook *book,
                                GError **error)
{
    gsize count = 0;
    const guint32 *indices = g_variant_get_fixed_array(packed, &count, sizeof(guint32));
    for (gsize i = 0; i < count; i++) {
        if (indices[i] >= reader->images->len)
            return refuse_damaged(error);
        g_ptr_array_add(book->candidates, g_ref_string_acquire(reader->images->pdata[indices[i]]));
    }
    return TRUE;
}

static gboolean read_doubts(GVariant *packed, MwBook *book, GError **error)
{
    g_autoptr(GPtrArray) puzzles = mw_book_list_puzzles(book);
    if (book->emblem)
        g_ptr_array_add(puzzles, book->emblem);
    for (gsize i = 0; i < g_variant_n_children(packed); i++) {
        const char *name = NULL;
        guint32 number = 0;
        g_variant_get_child(packed, i, "(u&s)", &number, &name);
        const MwSetting *own = mw_schema_find(&mw_book_schema, name);
        MwImageDoubt doubt = {.setting = own ? own : mw_design_find_setting(name)};
        if (number > puzzles->len || !doubt.setting)
            return refuse_damaged(error);
        doubt.puzzle = number ? ((const MwPuzzle *)puzzles->pdata[number - 1])->id : 0;
        g_array_append_val(book->doubts, doubt);
    }
    return TRUE;
}

static GVariant *parse(const char *type, GBytes *bytes)
{
    g_autoptr(GVariant) value =
        g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(type), bytes, FALSE));
    return swap_if_big_endian(value);
}

static MwBook *read_content(GBytes *bytes, guint version, const MwProgress *progress,
                            GError **error)
{
    const gboolean old = version < FIRST_VERSION_WITH_IMAGE_INDICES;
    g_autoptr(GVariant) content = parse(old ? OLD_CONTENT_TYPE : CONTENT_TYPE, bytes);
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func((GDestroyNotify)g_variant_unref);
    g_autoptr(GPtrArray) images =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_ref_string_release);
    g_autoptr(GPtrArray) emblems = g_ptr_array_new_with_free_func((GDestroyNotify)mw_puzzle_unref);
    g_autoptr(MwDesign) style = mw_design_new();
    g_autoptr(MwBook) book = mw_book_new(style);
    const Reader reader = {.images = images, .progress = progress};
    enum {
        SETUP,
        STYLE,
        SECTIONS,
        EMBLEM,
        AVOIDED,
        IMAGES,
        CANDIDATES,
        DOUBTS
    };
    for (gsize i = 0; i < g_variant_n_children(content); i++)
        g_ptr_array_add(parts, g_variant_get_child_value(content, i));
    if (!read_images(parts->pdata[IMAGES], images, error) ||
        !read_settings(&reader, parts->pdata[SETUP], &mw_book_schema, &book->setup, error) ||
        !read_design(&reader, parts->pdata[STYLE], book->style, error) ||
        !read_sections(&reader, parts->pdata[SECTIONS], book, error) ||
        !read_puzzles(reader, parts->pdata[EMBLEM], emblems, error))
        return NULL;
    gsize count = 0;
    gconstpointer avoided =
        g_variant_get_fixed_array(parts->pdata[AVOIDED], &count, sizeof(guint64));
    g_array_append_vals(book->avoided, avoided, (guint)count);
    book->emblem = emblems->len ? mw_puzzle_ref(emblems->pdata[0]) : NULL;
    if (old)
        mw_book_recover_images(book, images);
    else if (!read_candidates(&reader, parts->pdata[CANDIDATES], book, error) ||
             !read_doubts(parts->pdata[DOUBTS], book, error))
        return NULL;
    return g_steal_pointer(&book);
}

MwBook *mw_book_read(GBytes *bytes, const MwProgress *progress, GError **error)
{
    g_autoptr(GVariant) file = parse(FILE_TYPE, bytes);
    g_autoptr(GVariant) packed = NULL;
    const char *magic = NULL;
    const char *stated = NULL;
    guint32 version = 0;
    g_variant_get(file, "(&su&s@ay)", &magic, &version, &stated, &packed);
    g_autoptr(GBytes) inner = g_variant_get_data_as_bytes(packed);
    g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, inner);
    if (!mw_is_book_file(bytes))
        g_set_error_literal(error, MW_ERROR, MW_ERROR_UNREADABLE,
                            _("The file is not a saved book"));
    else if (!g_str_equal(magic, MW_BOOK_MAGIC) || !g_str_equal(checksum, stated) || version == 0)
        refuse_damaged(error);
    else if (version > VERSION_OF_FORMAT)
        g_set_error(error, MW_ERROR, MW_ERROR_UNREADABLE,
                    _("The file is from a newer Mazewright (format %d); update to open it"),
                    (int)MIN(version, G_MAXINT));
    else
        return read_content(inner, version, progress, error);
    return NULL;
}
