#include "editor/widgets/ModelFields.h"

#include "editor/widgets/Fields.h"
#include "media/ModelNames.h"

#include <QComboBox>
#include <QListWidget>

namespace tsumiki {
namespace {

/// Reads the model again only when it has changed, since every row asks at every edit.
class ShownModel {
public:
    explicit ShownModel(const SettingsForm& form) : m_form(form) {}

    const ModelNames& names()
    {
        const Json drawn = m_form.value("appearance");
        const Appearance appearance = drawn.is_object() ? fromJson<Appearance>(drawn) : Appearance();
        const QByteArray glb = m_form.document()
                                   .project()
                                   .file(kAssetFolder + (appearance.isModel() ? appearance.model : QString()))
                                   .value_or(QByteArray());
        if (!glb.isSharedWith(m_glb))
            m_names = ModelNames::ofGlb(m_glb = glb);
        return m_names;
    }

private:
    const SettingsForm& m_form;
    QByteArray m_glb;
    ModelNames m_names;
};

void addRoleField(SettingsForm& form, const std::shared_ptr<ShownModel>& model, const char* role, const QString& label)
{
    const QString key = fill("appearance/clips/%1", role);
    QComboBox* box = comboBox(key);
    QObject::connect(box, &QComboBox::activated, &form, [&form, box, key] { form.write(key, chosenIn(box)); });
    form.addField(label, box, [=, &form] {
        const QStringList& clips = model->names().clips;
        form.setRowVisible(box, !clips.isEmpty());
        const QString guess = guessRoles(clips).value(role, Text::tr("None"));
        std::vector<Choice> choices = choicesOf(clips);
        choices.insert(choices.begin(), {{fill(Text::tr("%1 (guessed)"), guess), nullptr}, {Text::tr("None"), ""}});
        showChoices(box, choices, form.value(key));
    });
}

void addPartList(SettingsForm& form, const std::shared_ptr<ShownModel>& model)
{
    constexpr int shownRows = 6;
    const QString key = "appearance/hide";
    auto* list = new QListWidget;
    list->setObjectName(key);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    list->setFixedHeight(shownRows * (list->fontMetrics().height() + 4));
    QObject::connect(list, &QListWidget::itemChanged, &form, [=, &form] {
        Json hidden;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Unchecked)
                hidden.push_back(list->item(row)->text());
        }
        form.write(key, hidden);
    });
    form.addField(Text::tr("Parts"), list, [=, &form] {
        const QStringList& parts = model->names().parts;
        const Json hidden = form.value(key);
        const QSignalBlocker blocker(list);
        form.setRowVisible(list, parts.size() > 1);
        // The rows stay, since one may be in the middle of its click.
        while (list->count() > parts.size())
            delete list->takeItem(list->count() - 1);
        for (int row = 0; row < parts.size(); ++row) {
            QListWidgetItem* item = row < list->count() ? list->item(row) : new QListWidgetItem(list);
            item->setText(parts[row]);
            item->setCheckState(std::count(hidden.begin(), hidden.end(), Json(parts[row])) > 0 ? Qt::Unchecked
                                                                                               : Qt::Checked);
        }
    });
}

} // namespace

void addModelFields(SettingsForm& form)
{
    const auto model = std::make_shared<ShownModel>(form);
    const std::array<QString, kClipRoles.size()> labels{
        Text::tr("Standing"), Text::tr("Walking"),   Text::tr("Running"),     Text::tr("Jumping"),
        Text::tr("Falling"),  Text::tr("Attacking"), Text::tr("Getting hurt")};
    for (std::size_t role = 0; role < kClipRoles.size(); ++role)
        addRoleField(form, model, kClipRoles[role], labels[role]);
    addPartList(form, model);
}

} // namespace tsumiki
