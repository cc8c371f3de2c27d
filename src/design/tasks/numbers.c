#include "numbers.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* However young the child, counting and times tables go at least this many steps. */
#define FEWEST_STEPS 5U
#define USUAL_TABLE_ROWS 10U
#define MOST_TABLE_ROWS 12U
/* The numbers offered at a fork are taken from at least this many consecutive ones, so the wrong
 * ones are close to the right one. */
#define SHORTEST_RUN 3U

static guint random_between(MwRandom *random, guint least, guint most)
{
    return least + mw_random_below(random, most - least + 1);
}

/* Adds `right` to the set, and then wrong numbers from the `length` consecutive ones that start at
 * `first`. All are multiplied by `scale`. */
static void add_run(MwClueSet *set, guint right, guint first, guint length, guint scale, guint ways,
                    MwRandom *random)
{
    const guint start = mw_random_below(random, length - 1);
    g_ptr_array_add(set->clues, g_strdup_printf("%u", right * scale));
    for (guint i = 0; i + 1 < MIN(ways, length); i++) {
        const guint other = first + (start + i) % (length - 1);
        g_ptr_array_add(set->clues, g_strdup_printf("%u", (other + (other >= right)) * scale));
    }
}

static void prepare_counting(MwClueTexts *texts, MwRandom *random G_GNUC_UNUSED)
{
    if (texts->largest_number < G_MAXUINT)
        texts->most_clues =
            MIN(texts->most_clues, MAX(texts->largest_number / texts->task->step, FEWEST_STEPS));
}

/* The wrong numbers have as many digits as the right one, and the right one is as likely to be the
 * smallest as the largest. */
static void write_count(const MwClueTexts *texts, guint step, guint ways, MwRandom *random,
                        MwClueSet *set)
{
    const guint right = (step + 1) * texts->task->step;
    const guint length = MAX(ways, SHORTEST_RUN);
    guint least = 1;
    while (10 * least <= right)
        least *= 10;
    const guint below = MIN(mw_random_below(random, length), right - least);
    add_run(set, right, MIN(right - below, 10 * least - length), length, 1, ways, random);
}

static char *sample_count(const MwClueTexts *texts)
{
    return g_strdup_printf("%u", 100 * texts->task->step);
}

static char *find_last_number(const MwTask *task G_GNUC_UNUSED, const GPtrArray *clues)
{
    return g_strdup(clues->pdata[clues->len - 1]);
}

static char *describe_counting(const MwTask *task)
{
    return g_strdup_printf(_("Count by %u to find the way: %u, %u, %u…"), task->step, task->step,
                           2 * task->step, 3 * task->step);
}

static char *describe_last_number(const MwTask *task G_GNUC_UNUSED, const char *answer)
{
    return g_strdup_printf(_("The last number is %s"), answer);
}

const MwTaskType mw_counting_task = {
    .choice = {"count-by", N_("Count by Steps"), N_("The numbers along the way rise by one step")},
    .prepare = prepare_counting,
    .write = write_count,
    .sample = sample_count,
    .find_answer = find_last_number,
    .describe = describe_counting,
    .describe_answer = describe_last_number,
};

enum {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    OPERATIONS,
};

MW_DEFINE_CHOICES(mw_operation_choice,
                  /* Translators: the arithmetic operation, as in 2 + 3; not "add an item". */
                  {"add", N_("Add"), NULL},
                  /* Translators: the arithmetic operation, as in 5 - 3. */
                  {"subtract", N_("Subtract"), NULL},
                  /* Translators: the arithmetic operation, as in 2 times 3. */
                  {"multiply", N_("Multiply"), NULL},
                  /* Translators: the arithmetic operation, as in 6 divided by 3. */
                  {"divide", N_("Divide"), NULL})

static gboolean parse_operations(const MwSetting *setting G_GNUC_UNUSED, const char *text,
                                 gpointer value, GError **error)
{
    g_auto(GStrv) names = g_strsplit(text, ",", -1);
    guint operations = 0;
    for (char **name = names; *name; name++) {
        guint index = 0;
        if (!mw_choice_find(mw_operation_choice, g_strstrip(*name), &index, error))
            return FALSE;
        operations |= 1U << index;
    }
    if (operations == 0)
        return mw_fail(error, MW_ERROR_USAGE, _("Sums need at least one operation"));
    *(guint *)value = operations;
    return TRUE;
}

static char *format_operations(const MwSetting *setting G_GNUC_UNUSED, gconstpointer value)
{
    GString *names = g_string_new(NULL);
    for (guint i = 0; i < OPERATIONS; i++) {
        if (*(const guint *)value & 1U << i)
            g_string_append_printf(names, "%s%s", names->len ? "," : "",
                                   mw_operation_choice(i)->name);
    }
    return g_string_free(names, FALSE);
}

const MwValueType mw_operations_type = {
    .placeholder = "NAMES", .parse = parse_operations, .format = format_operations};

gboolean mw_task_has_times_tables(const MwTask *task)
{
    return task->kind == MW_TASK_SUMS && task->operations & (1U << MULTIPLY | 1U << DIVIDE);
}

static guint table_of(const MwTask *task)
{
    return mw_task_has_times_tables(task) ? task->factor : 0;
}

void mw_task_raise_limit_for_table(MwTask *task)
{
    task->largest_sum = MAX(task->largest_sum, USUAL_TABLE_ROWS * table_of(task));
}

static void prepare_sums(MwClueTexts *texts, MwRandom *random G_GNUC_UNUSED)
{
    texts->largest_number = MIN(texts->task->largest_sum,
                                MAX(texts->largest_number, FEWEST_STEPS * table_of(texts->task)));
}

static gboolean check_sums(const MwClueTexts *texts, GError **error)
{
    const guint table = table_of(texts->task);
    return 2 * table <= texts->task->largest_sum ||
           mw_fail(error, MW_ERROR_USAGE,
                   /* Translators: "Largest Number" is the label of the setting --sums. */
                   _("For the %u times table, set Largest Number (--sums) to at least %u, or to %u "
                     "for the whole table"),
                   table, 2 * table, USUAL_TABLE_ROWS * table);
}

/* Picks the range of results to offer first, and then the right one within it, so that neither its
 * size nor its length gives it away. Returns the right result before it is multiplied by
 * `scale`. */
static guint add_results(MwClueSet *set, guint least, guint most, guint scale, guint ways,
                         MwRandom *random)
{
    const guint length = MIN(MAX(ways, SHORTEST_RUN), most - least + 1);
    const guint first = random_between(random, least, most + 1 - length);
    const guint right = first + mw_random_below(random, length);
    add_run(set, right, first, length, scale, ways, random);
    return right;
}

static void write_addition(guint most, guint ways, MwRandom *random, MwClueSet *set)
{
    const guint result = add_results(set, MAX(2, most / 4), most, 1, ways, random);
    const guint first = random_between(random, 1, result - 1);
    set->question = g_strdup_printf("%u+%u", first, result - first);
}

static void write_subtraction(guint most, guint ways, MwRandom *random, MwClueSet *set)
{
    const guint result = add_results(set, 1, 3 * most / 4, 1, ways, random);
    const guint first = random_between(random, result + 1, most);
    set->question = g_strdup_printf("%u−%u", first, first - result);
}

/* The wrong results are those of neighbouring rows of the same times table. */
static void write_table_row(const MwClueTexts *texts, gboolean divides, guint ways,
                            MwRandom *random, MwClueSet *set)
{
    const guint most = texts->largest_number;
    const guint root = (guint)sqrt(most);
    const guint factor = texts->task->factor;
    const guint table = factor ? factor : random_between(random, MIN(2, root), root);
    const guint rows = MIN(most / table, factor ? MOST_TABLE_ROWS : MAX(root, USUAL_TABLE_ROWS));
    const guint row =
        add_results(set, rows > SHORTEST_RUN ? 2 : 1, rows, divides ? 1 : table, ways, random);
    if (divides)
        set->question = g_strdup_printf("%u÷%u", row * table, table);
    else if (mw_random_percent(random, 50))
        set->question = g_strdup_printf("%u×%u", row, table);
    else
        set->question = g_strdup_printf("%u×%u", table, row);
}

/* The operations take turns, so that a short solution has all of them. */
static guint operation_at(const MwTask *task, guint step)
{
    guint chosen[OPERATIONS] = {ADD};
    guint count = 0;
    for (guint i = 0; i < OPERATIONS; i++) {
        if (task->operations & 1U << i)
            chosen[count++] = i;
    }
    return chosen[step % MAX(count, 1)];
}

static void write_sum(const MwClueTexts *texts, guint step, guint ways, MwRandom *random,
                      MwClueSet *set)
{
    const guint operation = operation_at(texts->task, step);
    if (operation == ADD)
        write_addition(texts->largest_number, ways, random, set);
    else if (operation == SUBTRACT)
        write_subtraction(texts->largest_number, ways, random, set);
    else
        write_table_row(texts, operation == DIVIDE, ways, random, set);
}

static char *sample_sum(const MwClueTexts *texts)
{
    return g_strdup_printf("%u+%u", texts->largest_number - 1, texts->largest_number - 1);
}

/* A sum of large numbers is set in two lines, which suits a cell better. */
static char *stack_sum(const MwTask *task, const char *text)
{
    const char *sign = text + strspn(text, "0123456789");
    if (!*sign || (task->largest_sum <= 10 && g_utf8_strlen(text, -1) <= 3))
        return g_strdup(text);
    return g_strdup_printf("%.*s\n%s", (int)(sign - text), text, sign);
}

static char *find_total(const MwTask *task G_GNUC_UNUSED, const GPtrArray *clues)
{
    guint64 total = 0;
    for (guint i = 0; i < clues->len; i++)
        total += g_ascii_strtoull(clues->pdata[i], NULL, 10);
    return g_strdup_printf("%" G_GUINT64_FORMAT, total);
}

static char *describe_sums(const MwTask *task G_GNUC_UNUSED)
{
    return g_strdup(_("Work out each sum, and follow the right result."));
}

static char *describe_total(const MwTask *task G_GNUC_UNUSED, const char *answer)
{
    return g_strdup_printf(_("The right results add up to %s"), answer);
}

const MwTaskType mw_sums_task = {
    .choice = {"sums", N_("Sums"), N_("At each fork, the right result marks the way")},
    .asks = TRUE,
    .prepare = prepare_sums,
    .check = check_sums,
    .write = write_sum,
    .sample = sample_sum,
    .break_lines = stack_sum,
    .find_answer = find_total,
    .describe = describe_sums,
    .describe_answer = describe_total,
};
