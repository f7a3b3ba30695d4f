#include "tests/support/editor/Forms.h"

#include "editor/widgets/SettingsForm.h"

#include <QCoreApplication>

namespace tsumiki {
namespace {

QStringList squashedIn(const FormLayout& form)
{
    QStringList faults;
    int bottom = -1;
    for (int row = 0; row < form.rowCount(); ++row) {
        const QWidget* field = form.itemAtPosition(row, 1) ? form.itemAtPosition(row, 1)->widget() : nullptr;
        if (!field || field->isHidden())
            continue;
        const int needed
            = field->hasHeightForWidth() ? 1 : std::min(field->minimumSizeHint().height(), field->maximumHeight());
        if (field->height() < needed || field->y() <= bottom)
            faults << "squashed: " + field->objectName();
        bottom = field->geometry().bottom();
    }
    return faults;
}

QStringList wrongRowsIn(const SettingsForm& form)
{
    const Json result = form.value("touch/result");
    const std::map<QString, bool> expected{{"body", true},
                                           {"radius", true},
                                           {"moves", true},
                                           {"touch/result", true},
                                           {"jump", form.value("body") == "walker"},
                                           {"mass", form.value("body") == "rigid"},
                                           {"range", !form.value("moves").is_null() && form.value("moves") != "route"},
                                           {"touch/score", result == "collect"},
                                           {"touch/map", result == "map"}};
    QStringList faults;
    for (const auto& [name, shows] : expected) {
        // The rows of a touch are a form of their own, inside the kind's.
        const auto where = name.startsWith("touch/") ? Qt::FindDirectChildrenOnly : Qt::FindChildrenRecursively;
        if (const auto* field = form.findChild<QWidget*>(name, where); field && field->isVisible() != shows)
            faults << (shows ? "missing: " : "stray: ") + name;
    }
    return faults;
}

} // namespace

QStringList faultsOfForms(const QWidget& window)
{
    // A layout asks for more room from the one around it, and that from the next.
    for (int depth = 0; depth < 5; ++depth)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QStringList faults;
    for (const FormLayout* form : window.findChildren<FormLayout*>()) {
        if (!form->parentWidget()->isVisible())
            continue;
        faults << squashedIn(*form);
        if (const auto* settings = qobject_cast<const SettingsForm*>(form->parentWidget()))
            faults << wrongRowsIn(*settings);
    }
    return faults;
}

} // namespace tsumiki
