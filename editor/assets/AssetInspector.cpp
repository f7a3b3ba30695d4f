#include "editor/assets/AssetInspector.h"

#include "editor/assets/Meters.h"
#include "editor/assets/Showcase.h"
#include "editor/edits/AssetEdits.h"
#include "editor/edits/ModelEdits.h"
#include "editor/widgets/BudgetButton.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/FormLayout.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/Notice.h"
#include "editor/widgets/WhileShown.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCompleter>
#include <QLineEdit>
#include <QPushButton>
#include <QSet>

namespace tsumiki {
namespace {

/// The note that all of them have, which may be empty, or nothing where they differ.
std::optional<QString> sharedNote(const Dictionary<QString>& notes, const QStringList& assets)
{
    QSet<QString> without(assets.begin(), assets.end());
    QSet<QString> texts;
    for (const auto& [asset, text] : notes) {
        if (without.remove(asset))
            texts << text;
    }
    if (!without.isEmpty() || texts.isEmpty())
        texts << QString();
    return texts.size() == 1 ? std::optional(*texts.begin()) : std::nullopt;
}

} // namespace

AssetInspector::AssetInspector(AssetMonitor& monitor, QWidget* parent)
    : QWidget(parent),
      m_monitor(monitor),
      m_budgets(new Meters),
      m_makeLarge(makeLargeButton()),
      m_title(headingLabel()),
      m_details(plainLabel()),
      m_isMusic(new QCheckBox(tr("It is music"))),
      m_fields{{{&Settings::credits, tr("Credit"), tr("Who made it"), new QLineEdit},
                {&Settings::licences, tr("Licence"), tr("Such as CC BY 4.0"), new QLineEdit}}},
      m_notes(createNotes()),
      m_dropClips(new QPushButton(tr("Drop unused clips"))),
      m_modelLimits(new Meters)
{
    m_budgets->setObjectName("budgets");
    m_details->setObjectName("assetDetails");
    m_isMusic->setObjectName("isMusic");
    m_dropClips->setObjectName("dropClips");
    auto* layout = new QVBoxLayout(this);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_title, m_details, m_isMusic, m_notes, m_dropClips, m_modelLimits,
                                         headingLabel(tr("Room in the project")), m_makeLarge, m_budgets})
        layout->addWidget(part);
    layout->addStretch();

    Document& document = monitor.document();
    connect(m_makeLarge, &QPushButton::clicked, this, [&document] { makeGameLarge(document); });
    connect(m_dropClips, &QPushButton::clicked, this, &AssetInspector::dropUnusedClips);
    connect(m_isMusic, &QCheckBox::clicked, this, [this, &document](bool isOn) {
        document.editProject([&](Project& project) { project.markMusic(only(), isOn); }, m_isMusic->text());
    });
    connect(&document, &Document::filesChanged, this, whileShown(this, [this] { showNotes(); }));
    connect(&monitor, &AssetMonitor::audited, this, &AssetInspector::showBudgets);
    showBudgets();
    showAssets({});
}

void AssetInspector::showAssets(const QStringList& names)
{
    if (names != m_names)
        ++m_selection;
    m_names = names;
    const Audit& audit = m_monitor.audit();
    const Settings& settings = m_monitor.document().project().settings;
    const Inspection asset = audit.assets.contains(only()) ? audit.assets.at(only()) : Inspection();
    qint64 size = 0;
    for (const QString& name : names)
        size += audit.assets.contains(name) ? audit.assets.at(name).cost.bytes : 0;
    QStringList lines{only().isEmpty() ? sizeText(size) : summaryOf(asset)};
    if (const QString folder = sharedNote(settings.folders, names).value_or(QString()); !folder.isEmpty())
        lines << fill(tr("In the folder \"%1\""), folder);
    if (audit.unused.contains(only()))
        lines << tr("The game does not use it.");
    for (const Problem& problem : asset.problems)
        lines << withSign(Severity::Error, problem.message);
    m_title->setText(only().isEmpty() ? fill(tr("%1 files"), QLocale(QLocale::English).toString(names.size()))
                                      : only());
    m_details->setText(lines.join('\n'));
    for (QWidget* part : std::initializer_list<QWidget*>{m_title, m_details, m_notes})
        part->setVisible(!names.isEmpty());
    m_modelLimits->setGauges(asset.gauges);
    m_dropClips->setVisible(asset.problems.empty() && asset.stats.value("animations", 0) > 1);
    m_isMusic->setVisible(asset.type == AssetType::Sound);
    m_isMusic->setChecked(asset.stats.contains("music"));
    m_isMusic->setEnabled(settings.meta.music != only());
    showNotes();
}

QWidget* AssetInspector::createNotes()
{
    auto* notes = new QWidget;
    auto* form = new FormLayout;
    form->setContentsMargins({});
    notes->setLayout(form);
    for (const NoteField& field : m_fields) {
        form->addRow(field.label, field.edit);
        connect(field.edit, &QLineEdit::textEdited, this,
                [this, &field](const QString& text) { setNote(field, text); });
    }
    m_fields[0].edit->setObjectName("credit");
    m_fields[1].edit->setObjectName("licence");
    auto* usual = new QCompleter({"CC0", "CC BY 3.0", "CC BY 4.0", "CC BY-SA 3.0", "CC BY-SA 4.0", "CC BY-NC 4.0",
                                  "MIT", "OFL 1.1", "OGA-BY 3.0"},
                                 notes);
    usual->setCaseSensitivity(Qt::CaseInsensitive);
    m_fields[1].edit->setCompleter(usual);
    connect(usual, qOverload<const QString&>(&QCompleter::activated), this,
            [this](const QString& text) { setNote(m_fields[1], text); });
    return notes;
}

void AssetInspector::showBudgets()
{
    m_budgets->setGauges(m_monitor.audit().gauges);
    m_makeLarge->setVisible(m_monitor.audit().totals.isSmallAndFilledTo(Meters::kNearlyFull));
}

void AssetInspector::showNotes()
{
    for (const NoteField& field : m_fields) {
        const std::optional<QString> note = sharedNote(m_monitor.document().project().settings.*field.notes, m_names);
        // The cursor stays where it is while the text is being typed.
        if (note.value_or(QString()) != field.edit->text())
            field.edit->setText(note.value_or(QString()));
        field.edit->setPlaceholderText(note ? field.placeholder : tr("They differ"));
    }
}

void AssetInspector::setNote(const NoteField& field, const QString& text)
{
    Document& document = m_monitor.document();
    document.editSettings([&](Settings& settings) { setAssetNotes(settings.*field.notes, m_names, text); }, field.label,
                          document.gestureOf(fill("%1/%2", field.edit->objectName(), m_selection)));
}

void AssetInspector::dropUnusedClips()
{
    Document& document = m_monitor.document();
    const QString model = only();
    const QStringList clips = unusedClipsOf(document.project(), model);
    if (clips.isEmpty())
        return showError(this, tr("Nothing was changed."),
                         tr("Every clip of it has a role, or is named in the project."));
    succeeded(dropClips(document, model, clips), this, tr("Nothing was changed."));
}

} // namespace tsumiki
