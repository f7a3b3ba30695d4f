#include "editor/play/ViewpointMenu.h"

#include "editor/widgets/Actions.h"

#include <QActionGroup>

namespace tsumiki {

ViewpointMenu::ViewpointMenu(QWidget* parent) : QMenu(tr("&View as"), parent), m_languageChoices(new QActionGroup(this))
{
    QActionGroup* group = nullptr;
    const auto startGroup = [&] {
        addSeparator();
        group = new QActionGroup(this);
    };
    const auto add = [&](const char* name, const QString& text, const std::function<void()>& choose) {
        const bool isFirst = group->actions().isEmpty();
        addChoice(group, name, text, choose)->setChecked(isFirst);
    };
    const auto addSeat = [&](const char* name, const QString& text, std::optional<int> seat, bool isBeforeMatch) {
        add(name, text, [=, this] {
            m_viewpoint.seat = seat;
            m_viewpoint.isBeforeMatch = isBeforeMatch;
        });
    };

    startGroup();
    addSeat("own-seat", tr("Yourself"), {}, false);
    for (const int seat : {0, 1})
        addSeat(player::roleOf(seat), fill(tr("Player %1"), seat + 1), seat, false);
    addSeat("before-match", tr("Before the game starts"), {}, true);
    startGroup();
    for (const auto& [name, text, shape] : {std::tuple("fill-viewport", tr("The whole view"), 0.0),
                                            {"desktop", tr("Desktop"), 16.0 / 9},
                                            {"portrait", tr("Phone, upright"), 9 / 19.5},
                                            {"landscape", tr("Phone, on its side"), 19.5 / 9}})
        add(name, text, [this, shape = shape] { m_shape = shape; });
    startGroup();
    add("pc", tr("On a computer"), [this] { m_viewpoint.isMobile = false; });
    add("mobile", tr("On a phone or tablet"), [this] { m_viewpoint.isMobile = true; });
    addSeparator();
}

void ViewpointMenu::setLanguages(const QStringList& languages, const QString& first)
{
    if (std::exchange(m_languages, languages) == languages)
        return;
    m_viewpoint.language = first;
    qDeleteAll(m_languageChoices->actions());
    for (const QString& code : languages.size() > 1 ? languages : QStringList())
        addChoice(m_languageChoices, "play-in-" + code, fill(tr("Language: %1"), translatedNameOfLanguage(code)),
                  [this, code] { m_viewpoint.language = code; })
            ->setChecked(code == first);
}

QAction* ViewpointMenu::addChoice(QActionGroup* group, const QString& name, const QString& text,
                                  const std::function<void()>& choose)
{
    QAction* action = group->addAction(makeAction(this, name, text));
    action->setCheckable(true);
    addAction(action);
    connect(action, &QAction::triggered, this, [this, choose] {
        choose();
        Q_EMIT changed();
    });
    return action;
}

} // namespace tsumiki
