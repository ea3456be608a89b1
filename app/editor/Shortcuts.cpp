#include "app/editor/Shortcuts.h"

#include "widgets/dialogs/FormDialog.h"
#include "widgets/panels/Forms.h"
#include "widgets/panels/Icons.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QSettings>
#include <QTreeWidget>

namespace defilade {
namespace {

using Keys = QList<QKeySequence>;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Shortcuts)
};

constexpr auto usualKeys = "usualKeys";

struct Command {
    QAction* action;
    QString menu;
    Keys keys;

    QString setting() const { return "shortcuts/" + action->objectName(); }
    Keys usual() const { return action->property(usualKeys).value<Keys>(); }
};

/// Those with an id, in the order of the menus.
void collect(const QList<QAction*>& actions, const QString& menu, QList<Command>& commands)
{
    for (QAction* action : actions)
        if (const QMenu* submenu = action->menu())
            collect(submenu->actions(), menu.isEmpty() ? action->iconText() : menu, commands);
        else if (!action->objectName().isEmpty() &&
                 !std::ranges::contains(commands, action, &Command::action))
            commands << Command{action, menu, action->shortcuts()};
}

QList<Command> commandsOf(const QMenuBar& menus)
{
    QList<Command> commands;
    collect(menus.actions(), {}, commands);
    return commands;
}

void bind(const Command& command)
{
    command.action->setShortcuts(command.keys);
    showShortcutInToolTip(*command.action);
}

/// Takes the keys from whichever other command had them, since Qt would run neither. Returns its name.
QString assign(QList<Command>& commands, Command& chosen, const Keys& keys)
{
    QString loser;
    for (Command& other : commands)
        if (&other != &chosen &&
            other.keys.removeIf([&](const QKeySequence& key) { return keys.contains(key); }) > 0)
            loser = other.action->iconText();
    chosen.keys = keys;
    return loser;
}

/// The views need these for themselves.
bool isReserved(QKeyCombination key)
{
    constexpr std::array reserved{Qt::Key_Escape, Qt::Key_Return, Qt::Key_Enter, Qt::Key_Backspace,
                                  Qt::Key_Space,  Qt::Key_Left,   Qt::Key_Right, Qt::Key_Up,
                                  Qt::Key_Down,   Qt::Key_Tab};
    return !(key.keyboardModifiers() & (Qt::ControlModifier | Qt::AltModifier)) &&
           std::ranges::contains(reserved, key.key());
}

/// Takes one combination, at once. Qt's own waits a second for more.
class KeyCatcher : public QKeySequenceEdit {
protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        QKeySequenceEdit::keyPressEvent(event);
        Q_EMIT keySequenceChanged(keySequence());
    }
};

class ShortcutsDialog : public FormDialog {
public:
    explicit ShortcutsDialog(QMenuBar& menus)
        : FormDialog(menus.window(), Text::tr("Keyboard shortcuts")), m_commands(commandsOf(menus))
    {
        auto* filter = new QLineEdit;
        filter->setObjectName("shortcut-filter");
        filter->setClearButtonEnabled(true);
        m_list->setAccessibleName(Text::tr("Commands"));
        m_list->setHeaderLabels({Text::tr("Command"), Text::tr("Menu"), Text::tr("Keys")});
        m_list->setRootIsDecorated(false);
        m_list->setMinimumSize(560, 380);
        m_list->header()->resizeSection(0, 290);
        QPixmap blank(16, 16);
        blank.fill(Qt::transparent);
        for (const Command& command : std::as_const(m_commands))
            (new QTreeWidgetItem(m_list, {command.action->iconText(), command.menu}))
                ->setIcon(0, command.action->icon().isNull() ? blank : command.action->icon());
        auto* clear = new QPushButton(Text::tr("&None"));
        clear->setAutoDefault(false);
        auto* row = new QHBoxLayout;
        row->addWidget(m_keys, 1);
        row->addWidget(clear);
        m_keys->setAccessibleName(Text::tr("New keys"));
        form().addRow(Text::tr("&Find"), filter);
        form().addRow(m_list);
        form().addRow(Text::tr("New keys"), row);
        form().addRow(m_note);

        connect(filter, &QLineEdit::textChanged, this, [this](const QString& text) { showOnly(text); });
        connect(m_list, &QTreeWidget::itemClicked, m_keys, qOverload<>(&QWidget::setFocus));
        connect(m_keys, &QKeySequenceEdit::keySequenceChanged, this, [this](const QKeySequence& keys) {
            if (!keys.isEmpty())
                change({keys[0]});
        });
        connect(clear, &QPushButton::clicked, this, [this] { change({}); });
        connect(buttons().addButton(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
            for (Command& command : m_commands)
                command.keys = command.usual();
            showKeys();
        });
        m_list->setCurrentItem(m_list->topLevelItem(0));
        showKeys();
    }

    const QList<Command>& commands() const { return m_commands; }

private:
    void showOnly(const QString& text)
    {
        for (int row = m_list->topLevelItemCount() - 1; row >= 0; --row) {
            QTreeWidgetItem* item = m_list->topLevelItem(row);
            item->setHidden(!(item->text(0) + '\n' + item->text(2)).contains(text, Qt::CaseInsensitive));
            if (!item->isHidden())
                m_list->setCurrentItem(item);
        }
    }

    void change(const Keys& keys)
    {
        m_keys->clear();
        m_list->setFocus();
        if (!keys.isEmpty() && isReserved(keys[0][0])) {
            m_note->setText(Text::tr("The views need that key for themselves."));
            return;
        }
        const QString loser =
            assign(m_commands, m_commands[m_list->indexOfTopLevelItem(m_list->currentItem())], keys);
        m_note->setText(loser.isEmpty() ? QString() : Text::tr("“%1” has lost those keys.").arg(loser));
        showKeys();
    }

    void showKeys()
    {
        for (int row = 0; row < m_commands.size(); ++row)
            m_list->topLevelItem(row)->setText(
                2, QKeySequence::listToString(m_commands[row].keys, QKeySequence::NativeText));
    }

    QList<Command> m_commands;
    QTreeWidget* m_list = new QTreeWidget;
    QKeySequenceEdit* m_keys = new KeyCatcher;
    QLabel* m_note = noteLabel(Text::tr("Click a command, and press its new keys."));
};

} // namespace

void restoreShortcuts(const QMenuBar& menus, const QSettings& settings)
{
    QList<Command> commands = commandsOf(menus);
    for (const Command& command : std::as_const(commands))
        command.action->setProperty(usualKeys, QVariant::fromValue(command.keys));
    for (Command& command : commands)
        if (settings.contains(command.setting())) {
            Keys keys = QKeySequence::listFromString(settings.value(command.setting()).toString());
            keys.removeAll(QKeySequence());
            assign(commands, command, keys);
        }
    std::ranges::for_each(commands, bind);
}

void askToEditShortcuts(QMenuBar& menus, QSettings& settings)
{
    ShortcutsDialog dialog(menus);
    if (dialog.exec() != QDialog::Accepted)
        return;
    for (const Command& command : dialog.commands()) {
        bind(command);
        if (command.keys == command.usual())
            settings.remove(command.setting());
        else
            settings.setValue(command.setting(), QKeySequence::listToString(command.keys));
    }
}

} // namespace defilade
