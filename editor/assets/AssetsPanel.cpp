#include "editor/assets/AssetsPanel.h"

#include "editor/assets/AssetCommands.h"
#include "editor/assets/AssetPreview.h"
#include "editor/assets/Meters.h"
#include "editor/assets/Showcase.h"
#include "editor/edits/ModelEdits.h"
#include "editor/edits/Things.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/NameCommands.h"
#include "project/compile/SolidForms.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace tsumiki {
namespace {

/// Square, so that names line up, and marked if the asset has a problem.
QIcon tile(const QImage& picture, bool hasProblem)
{
    QPixmap pixmap(Thumbnails::kSize);
    pixmap.fill(QColor(0x3c4250));
    QPainter painter(&pixmap);
    painter.drawImage(pixmap.rect().center() - picture.rect().center(), picture);
    if (hasProblem)
        icon("problem").paint(&painter, QRect({}, pixmap.size() / 3));
    painter.end();
    QIcon result(pixmap);
    result.addPixmap(pixmap, QIcon::Selected);
    return result;
}

/// A damaged or oversized file is not opened for a picture.
AssetType typeToShow(const Inspection& asset)
{
    return asset.breaks("corrupt") || asset.breaks("image-size") || asset.breaks("elements")
            || asset.breaks("font-size")
        ? AssetType::Unknown
        : asset.type;
}

bool isThePlayersModel(const Project& project, const QString& model)
{
    const auto start = project.maps.find(project.startMap());
    const Thing* player = start == project.maps.end() ? nullptr : playerThing(start->second);
    return player && defaultAppearanceOf(project, project.settings.kinds.value(player->kind)).model == model;
}

} // namespace

AssetsPanel::AssetsPanel(AssetMonitor& monitor, QWidget* parent)
    : QWidget(parent),
      m_monitor(monitor),
      m_sources(monitor.document()),
      m_search(new QLineEdit),
      m_list(new QListWidget),
      m_hint(hintLabel(tr("Drop images, sounds, models or whole folders on the window."))),
      m_preview(new AssetPreview),
      m_title(headingLabel()),
      m_details(plainLabel()),
      m_modelLimits(new Meters),
      m_budgets(new Meters),
      m_playAs(new QPushButton(icon("play"), tr("Play as this model"))),
      m_playAsNote(hintLabel(tr("The player now looks like this. Press F5 to play."))),
      m_dropClips(new QPushButton(tr("Drop unused clips"))),
      m_isMusic(new QCheckBox(tr("It is music"))),
      m_creditLabel(plainLabel()),
      m_credit(new QLineEdit),
      m_inspector(createInspector()),
      m_import(makeAction(this, "import", tr("&Import assets…"), Qt::CTRL | Qt::Key_I)),
      m_rename(makeAction(this, "rename", tr("Rename…"), Qt::Key_F2)),
      m_delete(makeAction(this, "delete", tr("Delete"), Qt::Key_Delete))
{
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_list->setObjectName("assets");
    m_list->setAccessibleName(tr("Assets"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize({96, 96});
    m_list->setGridSize({112, 104 + fontMetrics().height() + 8});
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions({m_rename, m_delete});
    m_rename->setShortcutContext(Qt::WidgetShortcut);
    m_delete->setShortcutContext(Qt::WidgetShortcut);
    QToolBar* tools = toolRow({});
    tools->addWidget(m_search);
    tools->addActions({m_import, m_rename, m_delete});
    qobject_cast<QToolButton*>(tools->widgetForAction(m_import))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fillWith(this,
             sideBySide(column({tools, m_list, m_hint}, m_list), column({m_preview, m_playAsNote, m_playAs}, m_preview),
                        54));
    m_playAs->setObjectName("playAsModel");
    m_playAsNote->setObjectName("playAsNote");
    m_isMusic->setObjectName("isMusic");
    m_creditLabel->setText(tr("Credit"));
    m_creditLabel->setBuddy(m_credit);
    m_credit->setObjectName("credit");
    m_credit->setPlaceholderText(tr("Who made it, for the credits"));
    m_dropClips->setObjectName("dropClips");

    connect(m_import, &QAction::triggered, this,
            [this] { Q_EMIT filesChosen(QFileDialog::getOpenFileNames(window(), tr("Import assets"))); });
    connect(m_rename, &QAction::triggered, this,
            [this] { m_wanted = askAndRename(this, m_monitor.document(), Named::Asset, selected()); });
    connect(m_delete, &QAction::triggered, this,
            [this] { askAndRemove(this, m_monitor.document(), Named::Asset, selected()); });
    connect(m_playAs, &QPushButton::clicked, this, [this] {
        Document& document = m_monitor.document();
        playAs(document, appearanceOfModel(document.project(), selected()), m_playAs->text());
    });
    connect(m_dropClips, &QPushButton::clicked, this, &AssetsPanel::dropUnusedClips);
    connect(m_isMusic, &QCheckBox::clicked, this, [this](bool isOn) {
        m_monitor.document().editProject([&](Project& project) { project.markMusic(selected(), isOn); },
                                         m_isMusic->text());
    });
    connect(m_credit, &QLineEdit::textEdited, this, &AssetsPanel::setCredit);
    connect(&monitor.document(), &Document::filesChanged, this, &AssetsPanel::showCredit);
    connect(m_search, &QLineEdit::textChanged, this, &AssetsPanel::filter);
    connect(m_list, &QListWidget::currentItemChanged, this, &AssetsPanel::showSelected);
    connect(&monitor, &AssetMonitor::audited, this, &AssetsPanel::list);
    connect(&monitor.document(), &Document::opened, this,
            [this] { m_import->setEnabled(m_monitor.document().isOpen()); });
    m_import->setEnabled(false);
    list();
}

QMap<QString, QString> AssetsPanel::importPaths(const QStringList& paths)
{
    QMap<QString, QString> names;
    if (paths.isEmpty())
        return names;
    for (const ImportedFile& imported : importAssets(window(), m_monitor.document(), m_thumbnails, paths, selected())) {
        if (imported.sprite && QFileInfo(imported.source).isFile())
            m_sources.watch(imported.source);
        names[imported.source] = imported.name;
    }
    return names;
}

void AssetsPanel::dropUnusedClips()
{
    Document& document = m_monitor.document();
    const QString model = selected();
    const QStringList clips = unusedClipsOf(document.project(), model);
    if (clips.isEmpty())
        return showError(this, tr("Nothing was changed."),
                         tr("Every clip of it has a role, or is named in the project."));
    succeeded(dropClips(document, model, clips), this, tr("Nothing was changed."));
}

void AssetsPanel::setCredit(const QString& text)
{
    Document& document = m_monitor.document();
    const auto edit = [&](Settings& settings) {
        if (text.isEmpty())
            settings.credits.erase(selected());
        else
            settings.credits[selected()] = text;
    };
    document.editSettings(edit, m_creditLabel->text(), document.gestureOf("credit/" + selected()));
}

void AssetsPanel::showCredit()
{
    const QString credit = m_monitor.document().project().settings.credits.value(selected());
    // The cursor stays where it is while the text is being typed.
    if (credit != m_credit->text())
        m_credit->setText(credit);
    m_creditLabel->setVisible(!selected().isEmpty());
    m_credit->setVisible(!selected().isEmpty());
}

void AssetsPanel::select(const QString& name)
{
    m_wanted = name;
    m_search->clear();
    if (m_monitor.isUpToDate())
        list();
}

QWidget* AssetsPanel::createInspector()
{
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    m_budgets->setObjectName("budgets");
    for (QWidget* part :
         std::initializer_list<QWidget*>{headingLabel(tr("Project budgets")), m_budgets, m_title, m_details, m_isMusic,
                                         m_creditLabel, m_credit, m_dropClips, m_modelLimits})
        layout->addWidget(part);
    layout->addStretch();
    return scrolling(content);
}

QString AssetsPanel::selected() const
{
    return m_list->currentItem() ? m_list->currentItem()->text() : QString();
}

void AssetsPanel::list()
{
    const QString current = m_wanted.isEmpty() ? selected() : std::exchange(m_wanted, {});
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    for (const auto& [name, asset] : m_monitor.audit().assets) {
        const bool hasProblem = !asset.problems.empty();
        auto* item = new QListWidgetItem(tile({}, hasProblem), name, m_list);
        if (name == current)
            m_list->setCurrentItem(item);
        if (typeToShow(asset) == AssetType::Unknown)
            continue;
        m_thumbnails.request(asset.type, m_monitor.assets().at(name), this,
                             [this, name = name, hasProblem](const QImage& picture) {
                                 for (QListWidgetItem* listed : m_list->findItems(name, Qt::MatchExactly))
                                     listed->setIcon(tile(picture, hasProblem));
                             });
    }
    m_budgets->setGauges(m_monitor.audit().gauges);
    filter();
    showSelected();
}

void AssetsPanel::filter()
{
    for (int row = 0; row < m_list->count(); ++row)
        m_list->setRowHidden(row, !m_list->item(row)->text().contains(m_search->text().trimmed(), Qt::CaseInsensitive));
}

void AssetsPanel::showSelected()
{
    const auto found = m_monitor.audit().assets.find(selected());
    const bool isSelected = found != m_monitor.audit().assets.end();
    const Inspection asset = isSelected ? found->second : Inspection();
    QStringList lines{isSelected ? summaryOf(asset) : QString()};
    for (const Problem& problem : asset.problems)
        lines << "⚠ " + problem.message;
    m_title->setText(selected());
    m_details->setText(lines.join('\n'));
    m_modelLimits->setGauges(asset.gauges);
    m_rename->setEnabled(isSelected);
    m_delete->setEnabled(isSelected);
    m_playAs->setVisible(typeToShow(asset) == AssetType::Model);
    m_playAsNote->setVisible(!m_playAs->isHidden() && isThePlayersModel(m_monitor.document().project(), selected()));
    m_dropClips->setVisible(asset.problems.empty() && asset.stats.value("animations", 0) > 1);
    m_isMusic->setVisible(asset.type == AssetType::Sound);
    m_isMusic->setChecked(asset.stats.contains("music"));
    m_isMusic->setEnabled(m_monitor.document().project().settings.meta.music != selected());
    showCredit();
    m_preview->showAsset(typeToShow(asset), isSelected ? m_monitor.assets().at(selected()) : QByteArray(),
                         m_isMusic->isChecked());
}

} // namespace tsumiki
