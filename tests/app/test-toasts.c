/* Toasts that follow each other quickly, with the animations that users have. */
#include "book-test.h"

static void say(gpointer window, const char *text)
{
    g_action_group_activate_action(window, "toast", g_variant_new_string(text));
}

/* Each Escape arrives while the toasts before the last are still fading out. */
static void dismiss_while_fading(gpointer window)
{
    driver_animate(TRUE);
    say(window, "First");
    wait_until(driver_find_text("First"));
    say(window, "Second");
    say(window, "Third");
    driver_keys("--delay 0 Escape Escape");
    wait_until(!driver_find_text("First") && !driver_find_text("Second") &&
               !driver_find_text("Third"));
}

/* The canvas keeps Escape for its tools. */
static void leave_canvas(void)
{
    gtk_widget_grab_focus(driver_find(GTK_TYPE_SPIN_BUTTON, NULL));
}

static void test_escape_in_the_editor(void)
{
    MwWindow *window = driver_open("size=6");
    leave_canvas();
    dismiss_while_fading(window);
}

static void test_escape_in_a_book(void)
{
    dismiss_while_fading(start_book()->window);
}

static void test_a_loss_outlasts_messages(void)
{
    MwWindow *window = driver_open("size=6");
    click_side(window, side_of(window, 2, 2, MW_EAST));
    driver_animate(TRUE);
    press_keys(window, "ctrl+g");
    wait_until(driver_find_text("replaced your edits"));
    leave_canvas();
    say(window, "First");
    say(window, "Second");
    driver_keys("Escape");
    wait_until(!driver_find_text("First") && !driver_find_text("Second"));
    wait_until(driver_find_text("replaced your edits"));
    driver_keys("Escape");
    wait_until(!driver_find_text("replaced your edits"));

    driver_animate(FALSE);
    say(window, "Third");
    driver_keys("Escape");
    wait_until(!driver_find_text("Third"));
    g_assert_null(driver_find_text("replaced your edits"));
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    add_window_test("/toasts/escape-in-the-editor", test_escape_in_the_editor);
    add_window_test("/toasts/escape-in-a-book", test_escape_in_a_book);
    add_window_test("/toasts/a-loss-outlasts-messages", test_a_loss_outlasts_messages);
    return run_window_tests();
}
