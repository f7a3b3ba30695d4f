#include "editor/widgets/KeyField.h"

#include "desktop/input/InputCapture.h"
#include "editor/widgets/Layouts.h"
#include "player/KeyBindings.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QPointer>
#include <QPushButton>

namespace tsumiki {
namespace {

QString codeOfKey(core::Key key)
{
    return QString::fromStdString(std::string(core::keys()[key].name));
}

/// Esc pauses a game, and browsers and the studio keep the keys of shortcuts.
bool isFreeForGames(core::Key key)
{
    return !player::isShortcutKey(key) && codeOfKey(key) != "Escape";
}

/// Letters and digits come first.
std::vector<Choice> keyChoices()
{
    const player::Translator words([](const std::string& english) {
        return QCoreApplication::translate("Script", english.c_str()).toStdString();
    });
    std::vector<Choice> choices;
    for (core::Key key = 0; key < std::ssize(core::keys()); ++key) {
        if (isFreeForGames(key))
            choices.push_back({QString::fromStdString(player::readableName(words, key)), codeOfKey(key)});
    }
    std::ranges::sort(choices, {}, [](const Choice& choice) {
        return std::pair(choice.label.size() > 1 || !choice.label.front().isLetterOrNumber(), choice.label);
    });
    return choices;
}

} // namespace

KeyPrompt::KeyPrompt(QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Press a key"));
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setFocusPolicy(Qt::NoFocus);
    fillWith(this,
             emptyPane(tr("Press the key that begins this event. Ctrl, Alt, Esc and the function keys cannot be used."),
                       cancel));
    resize(340, 150);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
}

bool KeyPrompt::event(QEvent* event)
{
    const std::optional<core::Key> key
        = event->type() == QEvent::KeyPress ? keyOf(*static_cast<QKeyEvent*>(event)) : std::nullopt;
    if (!key || !isFreeForGames(*key))
        return QDialog::event(event);
    m_code = codeOfKey(*key);
    accept();
    return true;
}

FieldEditor keyEditor(SettingsForm& form, const QString& key)
{
    const FieldEditor list = choiceEditor(form, key, keyChoices);
    auto* press = new QPushButton(KeyPrompt::tr("Press it…"));
    press->setObjectName("press-" + key);
    list.widget->setAccessibleName(Text::tr("Key"));
    QObject::connect(press, &QPushButton::clicked, &form, [&form, key] {
        const QPointer<SettingsForm> alive(&form);
        if (const QString code = KeyPrompt(form.window()).ask(); alive && !code.isEmpty())
            alive->write(key, code);
    });
    auto* both = new QWidget;
    auto* layout = new QHBoxLayout(both);
    layout->setContentsMargins({});
    layout->addWidget(list.widget, 1);
    layout->addWidget(press);
    both->setFocusProxy(list.widget);
    return {both, list.show};
}

} // namespace tsumiki
