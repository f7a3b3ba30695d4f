#include "editor/sprites/PixelCommands.h"

#include "editor/edits/SheetEdits.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Dialogs.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace tsumiki {
namespace {

/// Its name is not its icon's, which a tool of the map's has.
QAction* pixelAction(QObject* parent, const QString& iconName, const QString& text, const QKeySequence& key = {},
                     const QString& help = {})
{
    QAction* action = makeAction(parent, iconName, text, key);
    action->setObjectName("pixel-" + iconName);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    if (!help.isEmpty())
        action->setToolTip(action->toolTip() + '\n' + help);
    return action;
}

} // namespace

PixelCommands::PixelCommands(SpriteCursor& cursor, QWidget* window)
    : m_cursor(cursor),
      m_tools(cursor.tools()),
      m_window(window),
      m_onionSkin(pixelAction(this, "onion-skin", tr("Onion skin"), Qt::Key_O,
                              tr("Shows the step before in red, and the one after in blue."))),
      m_tiled(pixelAction(this, "tiled", tr("Tiled"), Qt::Key_T, tr("Shows the frame repeated, as ground is."))),
      m_addFrame(
          pixelAction(this, "add-frame", tr("Add a frame"), {}, tr("Adds a copy of this one, to play after it.")))
{
    createEdits();
    createTools();
    connect(m_addFrame, &QAction::triggered, this, &PixelCommands::addFrame);
    connect(&cursor, &SpriteCursor::changed, this, &PixelCommands::updateActions);
    cursor.canvas().runLongWork = [window](const std::function<BandedPng()>& work) {
        return inBackground(window, tr("Storing the image…"), work);
    };
    updateActions();
}

QList<QAction*> PixelCommands::keyedActions() const
{
    QList<QAction*> actions = m_toolActions;
    actions.removeAll(nullptr);
    return actions;
}

bool PixelCommands::isDrawable() const
{
    return warningBeforeDrawing(m_cursor.document().project(), m_cursor.canvas().asset()).isEmpty();
}

bool PixelCommands::mayDraw()
{
    if (!m_cursor.canvas().isReady() || isDrawable())
        return m_cursor.canvas().isReady();
    Document& document = m_cursor.document();
    const QString asset = m_cursor.canvas().asset();
    if (!agreesToChange(m_window, document.project(), asset))
        return false;
    const auto png = inBackground(m_window, tr("Storing the image…"),
                                  [image = m_cursor.canvas().image()] { return BandedPng(image).file(); });
    return png && m_cursor.canvas().isReady()
        && succeeded(replaceImage(document, asset, *png, tr("Make the image drawable")), m_window,
                     tr("The image was not changed."))
        && m_cursor.canvas().isReady();
}

void PixelCommands::createTools()
{
    using enum PixelTools::Tool;
    auto* group = new QActionGroup(this);
    const auto addTool
        = [&](PixelTools::Tool tool, const char* name, const QString& text, Qt::Key key, const QString& help = {}) {
              QAction* action = group->addAction(pixelAction(this, name, text, key, help));
              action->setCheckable(true);
              action->setChecked(tool == m_tools.tool());
              connect(action, &QAction::triggered, this, [this, tool] { m_tools.setTool(tool); });
              connect(&m_tools, &PixelTools::toolChanged, action, [this, action, tool] {
                  if (tool == m_tools.tool())
                      action->setChecked(true);
              });
          };
    addTool(Pencil, "pencil", tr("Pencil"), Qt::Key_B);
    addTool(Eraser, "eraser", tr("Eraser"), Qt::Key_E);
    addTool(Fill, "fill", tr("Fill"), Qt::Key_G);
    addTool(Line, "line", tr("Straight line"), Qt::Key_L);
    addTool(Eyedropper, "eyedropper", tr("Eyedropper"), Qt::Key_I, tr("Ctrl+click does the same with any tool."));
    addTool(Select, "select", tr("Select and move"), Qt::Key_M, tr("Drag a box, and then drag it to move its pixels."));

    QAction* mirror
        = pixelAction(this, "mirror", tr("Mirror drawing"), Qt::Key_X, tr("Draws on the left and the right at once."));
    connect(mirror, &QAction::toggled, &m_tools, &PixelTools::setMirrored);
    for (QAction* action : {mirror, m_onionSkin, m_tiled})
        action->setCheckable(true);
    QAction* edit = pixelAction(this, "duplicate", tr("Copy, flip…"));
    edit->setMenu(new QMenu(m_window));
    addAll(edit->menu(), m_editActions);
    m_toolActions = group->actions();
    m_toolActions << nullptr << mirror << m_onionSkin << m_tiled << nullptr << edit << m_addFrame;
}

void PixelCommands::createEdits()
{
    const auto add
        = [this](const char* name, const QString& text, const QKeySequence& key, const std::function<void()>& act) {
              m_editActions << pixelAction(this, name, text, key);
              connect(m_editActions.last(), &QAction::triggered, this, act);
          };
    const auto ifAllowed = [this](const std::function<void()>& change) {
        return [this, change] {
            if (mayDraw())
                change();
        };
    };
    add("cut", tr("Cu&t"), QKeySequence::Cut, ifAllowed([this] {
            copy();
            m_tools.erase();
        }));
    add("copy", tr("&Copy"), QKeySequence::Copy, [this] { copy(); });
    add("paste", tr("&Paste"), QKeySequence::Paste,
        ifAllowed([this] { m_tools.paste(QGuiApplication::clipboard()->image(), m_copiedAt); }));
    add("delete", tr("&Erase"), Qt::Key_Delete, ifAllowed([this] { m_tools.erase(); }));
    m_editActions << nullptr;
    add("flip-across", tr("Flip &left to right"), Qt::Key_H, ifAllowed([this] { m_tools.flip(Qt::Horizontal); }));
    add("flip-down", tr("Flip &upside down"), Qt::Key_V, ifAllowed([this] { m_tools.flip(Qt::Vertical); }));
    m_editActions << nullptr;
    add("select-all", tr("Select &all"), QKeySequence::SelectAll, [this] { m_tools.select(m_tools.bounds()); });
}

void PixelCommands::copy()
{
    if (const QImage pixels = m_tools.copy(); !pixels.isNull()) {
        QGuiApplication::clipboard()->setImage(pixels);
        m_copiedAt = m_tools.selection().topLeft();
    }
}

void PixelCommands::addFrame()
{
    if (!mayDraw() || m_cursor.frame() < 0)
        return;
    Document& document = m_cursor.document();
    const QString name = m_cursor.name();
    const FrameRequest request{m_cursor.frame(), m_cursor.clipIndex(), m_cursor.direction()};
    const auto sheet = inBackground(m_window, tr("Storing the image…"),
                                    [project = document.project(), name, image = m_cursor.canvas().image(), request] {
                                        return withFrameAdded(project, name, image, request);
                                    });
    const auto add = [&](const SheetFile& longer) { return replaceSheet(document, name, longer, m_addFrame->text()); };
    if (sheet && succeeded(sheet->and_then(add), m_window, tr("The frame was not added.")))
        m_cursor.drawFrame(static_cast<int>((*sheet)->sprite.frames.size()) - 1);
}

void PixelCommands::updateActions()
{
    for (QAction* action : m_toolActions + m_editActions) {
        if (!action)
            continue;
        action->setVisible(m_cursor.isDrawing());
        action->setEnabled(m_cursor.isDrawing() && m_cursor.frame() >= 0);
    }
}

bool agreesToChange(QWidget* window, const Project& project, const QString& image)
{
    const QString warning = warningBeforeDrawing(project, image);
    return warning.isEmpty()
        || askWhich(window, PixelCommands::tr("Change this image?"), warning, PixelCommands::tr("Change it here"),
                    Text::tr("Cancel"));
}

} // namespace tsumiki
