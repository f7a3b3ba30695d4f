#include "editor/looks/LooksPanel.h"

#include "editor/edits/SpriteEdits.h"
#include "editor/looks/OptionList.h"
#include "editor/looks/ThemePanel.h"
#include "editor/widgets/AppearanceFields.h"
#include "editor/widgets/Drags.h"
#include "editor/widgets/KeyList.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/LivePreview.h"

#include <QDragEnterEvent>
#include <QLabel>
#include <QLineEdit>
#include <QStackedWidget>
#include <QTabWidget>

namespace tsumiki {
namespace {

enum LooksPage { kThemePage, kSlotsPage };

} // namespace

LooksPanel::LooksPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_slots(new KeyList(
          document, tr("Slots"), "/meta/looks", [] { return Result<Json>(toJson(LookSlot())); }, Named::Look)),
      m_options(new OptionList(document)),
      m_slotForm(new SettingsForm(document)),
      m_optionForm(new SettingsForm(document)),
      m_preview(new LivePreview),
      m_pages(new QTabWidget),
      m_inspector(new QStackedWidget)
{
    addSlotFields();
    addOptionFields();
    m_slots->setFixedHeight(110);
    m_preview->setRunning(true);
    QWidget* hint = hintLabel(tr("Add a slot, then drop sprites, models or images here. A kind can wear the slot."));
    QWidget* lists = column({m_slots, headingRow(tr("Options"), m_options->actions()), m_options, hint}, m_options);
    lists->setContentsMargins(6, 0, 0, 0);
    auto* theme = new ThemePanel(document);
    m_pages->setObjectName("looksPages");
    m_pages->setDocumentMode(true);
    m_pages->addTab(theme, tr("Theme and font"));
    m_pages->addTab(sideBySide(lists, m_preview, 38), tr("Looks that players choose"));
    m_inspector->addWidget(theme->inspector());
    m_inspector->addWidget(scrolling(column({m_slotForm, m_optionForm}, m_optionForm)));
    fillWith(this, m_pages);
    connect(m_pages, &QTabWidget::currentChanged, this, [this](int page) {
        m_inspector->setCurrentIndex(page);
        showPreview();
    });
    setAcceptDrops(true);
    connect(m_slots, &KeyList::currentChanged, this, [this] {
        m_slotForm->setRoot(m_slots->currentPointer());
        m_options->showSlot(m_slots->current());
    });
    connect(m_options, &QListWidget::currentRowChanged, this, &LooksPanel::showOption);
}

QWidget* LooksPanel::inspector() const
{
    return m_inspector;
}

void LooksPanel::showTheme()
{
    m_pages->setCurrentIndex(kThemePage);
}

void LooksPanel::select(const QString& slot)
{
    m_pages->setCurrentIndex(kSlotsPage);
    m_slots->select(slot);
}

void LooksPanel::addOptionsFromAssets(const QStringList& names)
{
    using enum Placeable::Type;
    const Project& project = m_document.project();
    std::vector<Placeable> sources;
    for (const QString& name : names) {
        if (const QString sprite = spriteNameFor(m_document, name); exists(project, Named::Sprite, sprite))
            sources.push_back({Sprite, sprite});
        else if (typeByEnding(name) == AssetType::Image || typeByEnding(name) == AssetType::Model)
            sources.push_back({assetsOfType(project, AssetType::Model).contains(name) ? Model : Image, name});
    }
    if (m_slots->isVisible() && m_slots->currentPointer())
        addLookOptions(m_document, m_slots->current(), sources);
}

void LooksPanel::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(m_slots->isVisible() && m_slots->currentPointer() && !placeablesIn(*event->mimeData()).empty());
}

void LooksPanel::dropEvent(QDropEvent* event)
{
    const std::vector<Placeable> sources = placeablesIn(*event->mimeData());
    event->setAccepted(!sources.empty());
    if (!sources.empty())
        addLookOptions(m_document, m_slots->current(), sources);
}

void LooksPanel::addSlotFields()
{
    m_slotForm->addHeading(tr("Slot"));
    m_slotForm->addSection(describedFields<LookSlot>(), Section::General);
    m_slotForm->addChoice(tr("Default"), "default", [this] {
        return choicesOf(m_document.project().settings.meta.looks.value(m_slots->current()).ids());
    });
}

void LooksPanel::addOptionFields()
{
    auto* id = new QLineEdit;
    id->setObjectName("id");
    connect(id, &QLineEdit::editingFinished, this, [this, id] {
        if (id->isModified() && !id->text().isEmpty())
            editLookOptions(
                m_document, m_slots->current(),
                [&](std::vector<LookOption>& options) { options.at(m_options->currentRow()).id = id->text(); },
                Text::tr("Rename"));
    });
    m_optionForm->addHeading(tr("Option"));
    m_optionForm->addField(tr("Id"), id, [this, id] {
        id->setText(m_optionForm->value("id").is_string() ? m_optionForm->value("id").get<QString>() : QString());
    });
    m_optionForm->addSection(describedFields<LookOption>(), Section::General);
    addAppearanceFields(*m_optionForm, false);
}

void LooksPanel::showOption()
{
    const auto slot = m_slots->currentPointer();
    const int row = m_options->currentRow();
    m_optionForm->setRoot(slot && row >= 0 ? std::optional(*slot / "options" / row) : std::nullopt);
    showPreview();
}

void LooksPanel::showPreview()
{
    if (m_preview->isVisible())
        m_preview->showLooks(m_document.project(), m_slots->current(), m_options->currentRow());
}

} // namespace tsumiki
