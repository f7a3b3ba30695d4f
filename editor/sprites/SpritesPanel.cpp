#include "editor/sprites/SpritesPanel.h"

#include "editor/edits/Names.h"
#include "editor/edits/SheetEdits.h"
#include "editor/edits/Things.h"
#include "editor/sprites/ClipForm.h"
#include "editor/sprites/NewCharacterDialog.h"
#include "editor/sprites/PixelInspector.h"
#include "editor/sprites/PixelView.h"
#include "editor/sprites/SheetReport.h"
#include "editor/sprites/SheetView.h"
#include "editor/sprites/SliceInspector.h"
#include "editor/sprites/StepStrip.h"
#include "editor/sprites/SwapColoursDialog.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/LivePreview.h"
#include "editor/widgets/NameCommands.h"
#include "editor/widgets/Notice.h"
#include "editor/widgets/SettingsForm.h"
#include "editor/widgets/UsesAction.h"
#include "editor/widgets/WhileShown.h"
#include "project/storage/Trust.h"

#include <QtWidgets>

namespace tsumiki {
namespace {

/// Buttons one above the other, each with its name.
QWidget* namedToolColumn(const QList<QAction*>& actions)
{
    QToolBar* bar = toolRow(actions);
    bar->setOrientation(Qt::Vertical);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (int index = 0; index < bar->layout()->count(); ++index)
        bar->layout()->itemAt(index)->setAlignment({});
    for (QToolButton* button : bar->findChildren<QToolButton*>()) {
        if (button->defaultAction())
            button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    }
    return bar;
}

QWidget* paneRow(std::initializer_list<QWidget*> widgets, const QWidget* stretched)
{
    auto* pane = new QWidget;
    auto* layout = new QHBoxLayout(pane);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* widget : widgets)
        layout->addWidget(widget, widget == stretched ? 1 : 0);
    return pane;
}

} // namespace

SpritesPanel::SpritesPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      m_cursor(document),
      m_commands(m_cursor, this),
      m_pages(new QStackedWidget),
      m_names(comboBox("sprites")),
      m_newCharacter(action("new-character", tr("New character…"), [this] { addCharacter(); })),
      m_report(new SheetReport(document)),
      m_toolPages(new QStackedWidget),
      m_viewPages(new QStackedWidget),
      m_previewPages(new QStackedWidget),
      m_sheet(new SheetView(m_cursor)),
      m_pixels(new PixelView(m_cursor, m_commands)),
      m_refusal(new Notice(Severity::Error, "pixelProblem")),
      m_note(hintLabel()),
      m_steps(new StepStrip(m_cursor)),
      m_preview(new LivePreview)
{
    m_previewPages->addWidget(createWalkPane());
    m_previewPages->addWidget(new TiledPreview(m_cursor));
    QWidget* panes = sideBySide(createWorkArea(), m_previewPages, 68);
    m_pages->addWidget(createEmptyPane());
    m_pages->addWidget(column({createToolBar(), panes}, panes));
    fillWith(this, column({m_report, m_pages}, m_pages));
    addActions(m_commands.keyedActions());

    const auto refreshIfShown = whileShown(this, [this] { refresh(); });
    m_refreshLater.setSingleShot(true);
    connect(&m_refreshLater, &QTimer::timeout, this, refreshIfShown);
    const auto follow = [this, refreshIfShown] { m_cursor.isDrawing() ? m_refreshLater.start() : refreshIfShown(); };
    connect(&m_cursor, &SpriteCursor::changed, this, &SpritesPanel::showMode);
    connect(&m_cursor, &SpriteCursor::changed, this, follow);
    // Its preview has the game's polish.
    connect(&document, &Document::filesChanged, this, follow);
    connect(m_commands.tiledAction(), &QAction::toggled, this, &SpritesPanel::showMode);
    connect(&m_cursor, &SpriteCursor::refused, this, [this](const QString& reason) {
        m_note->setText(withSign(Severity::Error, fill(tr("Nothing was changed: %1"), reason)));
    });
    connect(&m_cursor.tools(), &PixelTools::refused, this,
            [this](const QString& reason) { m_refusal->say(fill(tr("Nothing was changed: %1"), reason)); });
    connect(&m_cursor, &SpriteCursor::changed, m_refusal, &QWidget::hide);
    connect(m_report, &SheetReport::spriteWanted, &m_cursor, &SpriteCursor::showSprite);
    connect(m_report, &SheetReport::slicingWanted, this, &SpritesPanel::sliceByHand);
    showMode();
}

QWidget* SpritesPanel::createInspector()
{
    auto* pages = new QStackedWidget;
    pages->addWidget(scrolling(new SliceInspector(m_cursor)));
    pages->addWidget(scrolling(new PixelInspector(m_cursor, m_commands)));
    pages->addActions(m_commands.keyedActions());
    connect(m_viewPages, &QStackedWidget::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    return pages;
}

void SpritesPanel::select(const QString& sprite)
{
    m_cursor.showSprite(sprite);
    Q_EMIT attentionWanted();
}

void SpritesPanel::drawTile(const QString& sprite, int frame)
{
    select(sprite);
    m_cursor.setDrawing(true);
    m_cursor.drawFrame(frame);
    m_commands.tiledAction()->setChecked(true);
    m_pixels->setFocus();
}

void SpritesPanel::setPlaying(bool isPlaying)
{
    m_isPlaying = isPlaying;
    showMode();
}

bool SpritesPanel::adopt(const SheetFiles& dropped, const QMap<QString, QString>& imported, bool areTilesets)
{
    const bool onlyIfSure = !isVisible() && !areTilesets;
    std::vector<ImportedSheet> sheets = sheetsAmong(m_cursor.document(), dropped, imported);
    slice(sheets, onlyIfSure);
    if (sheets.size() > 1)
        m_report->showSheets(sheets);
    else if (!sheets.empty() && (!onlyIfSure || !sheets.front().atlasPath.isEmpty()))
        tellIfUnsliced(sheets.front());
    // A folder of nothing but images was most likely meant for this, even where none of them has become a sprite.
    const bool isFolder
        = std::ranges::any_of(dropped.files, [](const QString& path) { return QFileInfo(path).isDir(); });
    if (isFolder && sheets.size() > 1 && std::ssize(sheets) == imported.size()
        && imported.size() <= limits::kAssetFiles)
        Q_EMIT attentionWanted();
    return isVisible();
}

QAction* SpritesPanel::action(const char* name, const QString& text, const std::function<void()>& act)
{
    QAction* made = makeAction(this, name, text);
    connect(made, &QAction::triggered, this, act);
    return made;
}

QToolBar* SpritesPanel::createToolBar()
{
    m_slicing = action("slice-mode", tr("Slice", "a mode"), [this] { m_cursor.setDrawing(false); });
    m_drawing = action("draw-mode", tr("Draw"), [this] {
        m_cursor.setDrawing(true);
        m_pixels->setFocus();
    });
    m_slicing->setIcon(icon("cut-sheet"));
    m_drawing->setIcon(icon("pencil"));
    auto* modes = new QActionGroup(this);
    for (QAction* mode : {m_slicing, m_drawing})
        modes->addAction(mode)->setCheckable(true);
    QAction* swap = action("swap-colours", tr("Swap colours…"), [this] { swapColours(); });

    QAction* exporting = makeAction(this, "export", tr("Export the slices"));
    exporting->setMenu(new QMenu(this));
    exporting->menu()->addActions({action("export-frames", tr("As PNG files…"), [this] { exportSlices(false); }),
                                   action("export-atlas", tr("As an atlas…"), [this] { exportSlices(true); })});
    const auto rename = [this] {
        const QString name = askAndRename(this, m_cursor.document(), Named::Sprite, QString(m_cursor.name()));
        if (!name.isEmpty())
            select(name);
    };
    const QList<QAction*> ofSprite{
        action("rename", tr("Rename…"), rename),
        action("delete", tr("Delete"),
               [this] { askAndRemove(this, m_cursor.document(), Named::Sprite, QString(m_cursor.name())); }),
        makeUsesAction(this, [this] { return partNamed(Named::Sprite, m_cursor.name()); }), exporting};
    const QList<QAction*> named{m_slicing, m_drawing, swap, m_newCharacter};
    QToolBar* bar = toolRow(QList{action("add", tr("Slice an image…"), [this] { chooseImage(); })}
                            << ofSprite << nullptr << m_slicing << m_drawing << nullptr << swap << m_newCharacter);
    for (QAction* each : named)
        qobject_cast<QToolButton*>(bar->widgetForAction(each))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto enable = [this, needSprite = ofSprite + QList{m_slicing, m_drawing, swap}] {
        for (QAction* each : needSprite)
            each->setEnabled(!m_cursor.name().isEmpty());
        m_newCharacter->setEnabled(m_cursor.document().isOpen());
    };
    connect(&m_cursor, &SpriteCursor::changed, this, enable);
    enable();

    m_names->setAccessibleName(tr("Sprite"));
    m_names->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_names->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    bar->insertWidget(bar->actions().first(), m_names);
    connect(m_names, &QComboBox::textActivated, &m_cursor, &SpriteCursor::showSprite);
    return bar;
}

QWidget* SpritesPanel::createSliceTools()
{
    auto* modes = new QActionGroup(this);
    using enum SheetView::Mode;
    for (const auto& [name, label, text, mode] :
         {std::tuple("cut-sheet", tr("Cut lines"), tr("Drag the lines and rectangles"), Cut),
          {"pick-frames", tr("Add to clip"), tr("Click frames to add them to the clip"), Pick},
          {"pick-row", tr("Take a row"), tr("Click a row for each direction in turn"), Row},
          {"pick-column", tr("Take a column"), tr("Click a column for each direction in turn"), Column},
          {"pivot", tr("Pivot"), tr("Place the pivot"), Pivot},
          {"eyedropper", tr("Colour key"), tr("Pick the colour key"), Key}}) {
        QAction* tool = modes->addAction(action(name, text, [this, mode = mode] { m_sheet->setMode(mode); }));
        tool->setCheckable(true);
        tool->setIconText(label);
    }
    modes->actions().first()->setChecked(true);
    return namedToolColumn(modes->actions());
}

QWidget* SpritesPanel::createWorkArea()
{
    m_toolPages->addWidget(createSliceTools());
    m_toolPages->addWidget(namedToolColumn(m_commands.toolActions()));
    m_viewPages->addWidget(m_sheet);
    m_viewPages->addWidget(m_pixels);
    m_note->setObjectName("note");
    const auto view = [this] { return static_cast<ZoomView*>(m_viewPages->currentWidget()); };
    QToolBar* zooms = toolRow({action("zoom-in", tr("Zoom in"), [view] { view()->zoom(1); }),
                               action("zoom-out", tr("Zoom out"), [view] { view()->zoom(-1); }),
                               action("frame", tr("Show all of it"), [view] { view()->fit(); })});
    QWidget* views = column({m_refusal, m_viewPages, paneRow({m_note, zooms}, m_note), m_steps}, m_viewPages);
    return paneRow({m_toolPages, views}, views);
}

QWidget* SpritesPanel::createWalkPane()
{
    auto* playAs = new QPushButton(icon("play"), tr("Play as this sprite"));
    playAs->setObjectName("playAs");
    playAs->setToolTip(tr("Makes it the player's appearance. Then press F5."));
    connect(playAs, &QPushButton::clicked, this, [this] {
        tsumiki::playAs(m_cursor.document(), {.sprite = m_cursor.name()}, tr("Play as this sprite"));
        refresh();
        m_note->setText(tr("The player now looks like this. Press F5 to play."));
    });
    m_preview->setCamera(OrbitCamera(0, 18, 6, {0, 0.7F, 0}));
    m_preview->setRunning(true);
    return column(
        {m_preview, hintLabel(tr("Click it, and steer with the arrow keys.")), playAs, new ClipForm(m_cursor)},
        m_preview);
}

QWidget* SpritesPanel::createEmptyPane()
{
    auto* character = new QPushButton(m_newCharacter->icon(), m_newCharacter->text());
    character->setObjectName(m_newCharacter->objectName());
    connect(character, &QPushButton::clicked, m_newCharacter, &QAction::trigger);
    auto* slicing = new QPushButton(tr("Slice an image of the project…"));
    connect(slicing, &QPushButton::clicked, this, &SpritesPanel::chooseImage);
    QWidget* buttons = paneRow({character, slicing}, nullptr);
    buttons->layout()->setSpacing(8);
    return emptyPane(tr("Draw a character of your own, or drop a sprite sheet here, with its atlas if it has one."),
                     buttons);
}

void SpritesPanel::slice(std::vector<ImportedSheet>& sheets, bool onlyIfSure)
{
    if (std::ranges::none_of(sheets, &ImportedSheet::awaitsSlicing))
        return;
    const auto done = std::make_shared<std::atomic<int>>(0);
    const auto work = [sheets, done, onlyIfSure, assets = m_cursor.document().project().assets()]() mutable {
        for (ImportedSheet& sheet : sheets) {
            if (sheet.awaitsSlicing())
                sliceSheet(sheet, assets[sheet.image], onlyIfSure);
            ++*done;
        }
        return sheets;
    };
    const auto progress = [&] { return std::pair(done->load(), static_cast<int>(sheets.size())); };
    sheets = inBackground(window(), tr("Slicing…"), work, progress).value_or(sheets);
    const auto first
        = std::ranges::find_if(sheets, [](const ImportedSheet& sheet) { return sheet.sliced.has_value(); });
    if (first == sheets.end())
        return;
    addSprites(m_cursor.document(), sheets);
    m_cursor.setDrawing(false);
    select(first->sprite);
    if (!first->remark.isEmpty())
        m_note->setText(first->remark);
}

void SpritesPanel::tellIfUnsliced(const ImportedSheet& sheet)
{
    if (sheet.sprite.isEmpty() && !sheet.remark.isEmpty())
        showError(window(), fill(tr("%1 was not sliced."), sheet.image), sheet.remark);
}

void SpritesPanel::sliceByHand(const QStringList& images)
{
    std::vector<ImportedSheet> sheets;
    sheets.reserve(images.size());
    for (const QString& image : images)
        sheets.push_back({image});
    slice(sheets, false);
    if (const auto failed = std::ranges::find(sheets, QString(), &ImportedSheet::sprite); failed != sheets.end())
        tellIfUnsliced(*failed);
}

void SpritesPanel::chooseImage()
{
    const QStringList images = assetsOfType(m_cursor.document().project(), AssetType::Image);
    if (images.isEmpty())
        return showError(this, tr("There is nothing to slice."),
                         tr("Drop a sprite sheet here, with its atlas if it has one."));
    const QString image = askChoice(this, tr("Slice an image"), tr("Image:"), images,
                                    unusedImagesOf(m_cursor.document().project()).value(0));
    if (!image.isEmpty())
        sliceByHand({image});
}

void SpritesPanel::addCharacter()
{
    NewCharacterDialog dialog(m_cursor.document(), this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    select(dialog.sprite());
    m_drawing->trigger();
}

void SpritesPanel::swapColours()
{
    const auto dialog = SwapColoursDialog::create(m_cursor.document(), m_cursor.name(), this);
    if (dialog && dialog->exec() == QDialog::Accepted)
        select(dialog->sprite());
}

void SpritesPanel::exportSlices(bool asAtlas)
{
    const QString path = asAtlas
        ? askSavePath(this, tr("Export the slices"), m_cursor.name() + "-atlas.json", "JSON (*.json)", "json")
        : QFileDialog::getExistingDirectory(this, tr("Export the slices"));
    if (path.isEmpty() || !m_cursor.sprite())
        return;
    const auto written
        = inBackground(this, tr("Writing…"),
                       [asAtlas, path, name = m_cursor.name(), image = m_cursor.image(), sprite = *m_cursor.sprite()] {
                           const Sheet sheet(image, sprite.colourKey);
                           return asAtlas ? exportAtlas(sheet, sprite, path) : exportFrames(sheet, sprite, name, path);
                       });
    if (written && succeeded(*written, this, tr("The slices were not exported.")))
        m_note->setText(fill(tr("Exported to %1."), path));
}

void SpritesPanel::showMode()
{
    const bool isDrawing = m_cursor.isDrawing();
    QAction* tiled = m_commands.tiledAction();
    if (std::exchange(m_shownSprite, m_cursor.name()) != m_cursor.name())
        tiled->setChecked(isTileset(m_cursor.document().project(), m_cursor.name()));
    (isDrawing ? m_drawing : m_slicing)->setChecked(true);
    m_pages->setCurrentIndex(m_cursor.name().isEmpty() ? 0 : 1);
    m_toolPages->setCurrentIndex(isDrawing ? 1 : 0);
    m_viewPages->setCurrentIndex(isDrawing ? 1 : 0);
    m_previewPages->setCurrentIndex(isDrawing && tiled->isChecked() ? 1 : 0);
    m_previewPages->setHidden(isDrawing && m_isPlaying);
    m_steps->setHidden(isDrawing && tiled->isChecked());
}

void SpritesPanel::refresh()
{
    m_refreshLater.stop();
    const Project& project = m_cursor.document().project();
    showChoices(m_names, choicesOf(QMap(project.sprites()).keys()), m_cursor.name());
    const Sprite* sprite = m_cursor.sprite();
    if (!sprite)
        return;
    m_note->setText(noteOn(*sprite));

    // It plays the clip that is being edited, except while it is steered.
    Project yard
        = yardWith(project, {.body = core::Body::Walker, .speed = 80, .appearance = {.sprite = m_cursor.name()}},
                   45 * m_cursor.direction());
    yard.home = kBuiltInHome;
    yard.files[kRulesFile] = "export function tick(g) { const [e] = g.entities(); e.clip = e.vx || e.vz ? null : "
        + toBytes(m_cursor.clip() ? Json(m_cursor.clip()->name) : Json()) + "; }";
    m_preview->showGame(std::move(yard));
}

QString SpritesPanel::noteOn(const Sprite& sprite) const
{
    const auto warning = [](const QString& text) { return withSign(Severity::Warning, text); };
    const auto frames = static_cast<int>(sprite.frames.size());
    if (m_cursor.isDrawing() && m_cursor.canvas().isLoading())
        return tr("Reading the image…");
    if (m_cursor.image().isNull())
        return warning(fill(tr("Its image %1 is missing or cannot be read. Import it again."), sprite.image));
    if (!m_cursor.isDrawing()) {
        const auto leftovers = static_cast<int>(m_sheet->leftoverPixels());
        return leftovers == 0 ? tr("%n frame(s). No pixel is left over.", nullptr, frames)
                              : warning(tr("%n frame(s).", nullptr, frames) + ' '
                                        + tr("%n pixel(s), shown in red, lie in no frame.", nullptr, leftovers));
    }
    const QSize size = m_cursor.tools().bounds().size();
    if (size.isEmpty())
        return warning(tr("There is no frame to draw in. Choose Slice, and cut the sheet anew."));
    const QStringList sharers = spritesSharing(m_cursor.document().project(), m_cursor.name(), sprite.image,
                                               sprite.frames[m_cursor.frame()].area);
    return sharers.isEmpty() ? fill(tr("Frame %1, %2 × %3 pixels"), m_cursor.frame(), size.width(), size.height())
                             : warning(fill(tr("These pixels also show in %1."), sharers.mid(0, 3).join(", ")));
}

} // namespace tsumiki
