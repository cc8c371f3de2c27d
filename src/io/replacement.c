#include "replacement.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/xattr.h>

#define MOST_LINKS 40
#define ACCESS_LIST "system.posix_acl_access"
/* Linux limits a file's list of attributes, and each of their values, to this. */
#define ATTRIBUTE_BYTES 0x10000U

/* Resolves symbolic links, since a rename would replace the link itself. The target need not exist
 * yet. */
static char *follow_links(const char *path)
{
    char *target = g_strdup(path);
    for (guint hops = 0; hops < MOST_LINKS; hops++) {
        g_autofree char *link = g_file_read_link(target, NULL);
        if (!link)
            break;
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_path_is_absolute(link) ? g_steal_pointer(&link)
                                          : g_build_filename(folder, link, NULL);
    }
    return target;
}

/* Copies the extended attributes. The ACL is one of them, and replaces any that was inherited from
 * the folder. */
static void copy_attributes(const char *from, int to)
{
    g_autofree char *names = g_malloc(ATTRIBUTE_BYTES);
    g_autofree char *value = g_malloc(ATTRIBUTE_BYTES);
    const gssize length = listxattr(from, names, ATTRIBUTE_BYTES);
    fremovexattr(to, ACCESS_LIST);
    for (const char *name = names; name < names + MAX(length, 0); name += strlen(name) + 1) {
        const gssize size = getxattr(from, name, value, ATTRIBUTE_BYTES);
        if (size >= 0)
            fsetxattr(to, name, value, (gsize)size, 0);
    }
}

/* Copies the owner, group and mode, as far as this user may. If the group cannot be kept, the new
 * group gets no more permissions than "others" had. */
static void copy_access(const char *from, const struct stat *old, int to)
{
    const gboolean same_group =
        fchown(to, old->st_uid, old->st_gid) == 0 || fchown(to, (uid_t)-1, old->st_gid) == 0;
    const mode_t beyond_others = S_IRWXG & ~(old->st_mode << 3);
    copy_attributes(from, to);
    fchmod(to, old->st_mode & 07777 & ~(same_group ? 0 : beyond_others | S_ISGID));
}

static char *name_of_descriptor(int descriptor)
{
    return g_strdup_printf("/proc/self/fd/%d", descriptor);
}

/* Opens an unnamed file (O_TMPFILE), which leaves nothing behind however the program ends. That
 * needs support from the file system, and /proc to name it later; otherwise a hidden file is
 * used. */
static int open_in(MwReplacement *replacement, const char *folder, int mode)
{
    const int unnamed = g_file_test("/proc/self/fd", G_FILE_TEST_IS_DIR)
                            ? open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, mode)
                            : -1;
    if (unnamed >= 0)
        return unnamed;
    g_autofree char *temporary = g_build_filename(folder, ".mazewright-XXXXXX", NULL);
    const int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, mode);
    if (descriptor >= 0)
        replacement->temporary = g_steal_pointer(&temporary);
    return descriptor;
}

int mw_replacement_open(MwReplacement *replacement, const char *path, const struct stat *old)
{
    if (old && g_access(path, W_OK) != 0)
        return -1;
    replacement->target = follow_links(path);
    g_autofree char *folder = g_path_get_dirname(replacement->target);
    const int descriptor = open_in(replacement, folder, old ? 0600 : 0666);
    if (descriptor >= 0 && old)
        copy_access(path, old, descriptor);
    return descriptor;
}

gboolean mw_replacement_link(MwReplacement *replacement, int descriptor)
{
    if (replacement->temporary)
        return TRUE;
    g_autofree char *folder = g_path_get_dirname(replacement->target);
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *temporary = g_strdup_printf("%s/.mazewright-%s", folder, id);
    g_autofree char *unnamed = name_of_descriptor(descriptor);
    if (linkat(AT_FDCWD, unnamed, AT_FDCWD, temporary, AT_SYMLINK_FOLLOW) != 0)
        return FALSE;
    replacement->temporary = g_steal_pointer(&temporary);
    return TRUE;
}

gboolean mw_replacement_commit(MwReplacement *replacement)
{
    if (g_rename(replacement->temporary, replacement->target) != 0)
        return FALSE;
    g_clear_pointer(&replacement->temporary, g_free);
    return TRUE;
}

void mw_replacement_clear(MwReplacement *replacement)
{
    if (replacement->temporary)
        g_unlink(replacement->temporary);
    g_clear_pointer(&replacement->temporary, g_free);
    g_clear_pointer(&replacement->target, g_free);
}

static char *spell_identity(const struct stat *status, const char *name)
{
    return g_strdup_printf("%" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT " %s",
                           (guint64)status->st_dev, (guint64)status->st_ino, name);
}

/* A file that does not exist yet is identified by its folder and its name. */
char *mw_file_identity(const char *path, int standard)
{
    struct stat status;
    if ((g_str_equal(path, "-") ? fstat(standard, &status) : stat(path, &status)) == 0)
        return S_ISREG(status.st_mode) ? spell_identity(&status, "") : NULL;
    g_autofree char *target = follow_links(path);
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *name = g_path_get_basename(target);
    return stat(folder, &status) == 0 ? spell_identity(&status, name) : NULL;
}
