#include "desktop/render/OverlayView.h"

#include "desktop/input/InputCapture.h"
#include "desktop/render/GameView.h"
#include "player/Wire.h"

#include <QQmlEngine>

namespace tsumiki {
namespace {

QString qmlTypeOf(player::PartKind kind)
{
    using enum player::PartKind;
    switch (kind) {
    case Text:
    case Button:
        return "TextPart";
    case TypedText:
        return "TypedTextPart";
    case Picture:
        return "PicturePart";
    case List:
        return "ListPart";
    case Slider:
        return "SliderPart";
    case Bar:
        return "BarPart";
    case Field:
        return "FieldPart";
    case Panel:
    case Row:
    case Column:
    case Grid:
    case Stick: // Only a page is played by touch.
        break;
    }
    return "Part";
}

/// A lit part is for its own list to show, and one with the focus for every list around it.
void scrollTo(const PartItem& part)
{
    for (const PartItem* outer = part.parent; outer; outer = part.shown.hasFocus ? outer->parent : nullptr) {
        if (outer->shown.part.kind == player::PartKind::List)
            QMetaObject::invokeMethod(outer->item, "reveal", Q_ARG(QVariant, QVariant::fromValue(part.item)));
    }
}

} // namespace

template<typename Value> QVariant OverlayView::forQml(const Value& value) const
{
    return QVariant::fromValue(m_parseJson.call({QString::fromStdString(player::printed(player::toJson(value)))}));
}

OverlayView::OverlayView(GameView& view, player::Overlay& overlay, int leastWidth)
    : m_view(view),
      m_overlay(overlay),
      m_menu(overlay.menu()),
      m_leastWidth(leastWidth),
      m_parseJson(view.engine()->globalObject().property("JSON").property("parse"))
{
    view.installEventFilter(this);
    view.overlay().setProperty("listener", QVariant::fromValue<QObject*>(this));
    connect(&view, &GameView::resized, this, [this] {
        m_overlay.resize(size().width(), size().height());
        layOut();
    });
    overlay.resize(size().width(), size().height());
    overlay.setListener(std::bind_front(&OverlayView::apply, this));
}

OverlayView::~OverlayView()
{
    m_overlay.setListener({});
    m_view.overlay().setProperty("hasMenu", false);
}

QSize OverlayView::size() const
{
    const int width = m_view.width();
    return width <= 0 || width >= m_leastWidth ? m_view.size()
                                               : QSize(m_leastWidth, m_view.height() * m_leastWidth / width);
}

bool OverlayView::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& keyEvent = static_cast<const QKeyEvent&>(*event);
    const std::optional<core::Key> key = keyOf(keyEvent);
    return key && m_menu.key(*key, keyEvent.isAutoRepeat());
}

void OverlayView::apply(const player::OverlayChange& change)
{
    m_view.overlay().setProperty("hasMenu", change.hasMenu);
    for (const int key : change.removed)
        remove(key);
    for (const player::NamedStyle& named : change.styles)
        restyle(named);
    for (const player::ShownPart& shown : change.parts)
        show(shown);
    layOut();
    for (const player::ShownPart& shown : change.parts) {
        if (shown.part.isLit)
            scrollTo(m_parts.at(shown.key));
    }
    // After those, since a list may not have room for both. A new item can take the keyboard only once it is in the
    // window.
    for (const player::ShownPart& shown : change.parts) {
        if (shown.hasFocus) {
            QMetaObject::invokeMethod(m_parts.at(shown.key).item, "followMenu");
            scrollTo(m_parts.at(shown.key));
        }
    }
}

void OverlayView::remove(int key)
{
    // It may be in the middle of its own click.
    QQuickItem* item = m_parts.extract(key).mapped().item;
    item->setParentItem(nullptr);
    item->deleteLater();
}

void OverlayView::restyle(const player::NamedStyle& named)
{
    const QVariant& value = (m_styles[named.name] = {named.style, forQml(named.style)}).second;
    for (const auto& [key, part] : m_parts) {
        if (part.shown.part.style == named.name)
            part.item->setProperty("style", value);
    }
}

void OverlayView::show(const player::ShownPart& shown)
{
    PartItem& part = m_parts[shown.key];
    const bool hasOtherChildren = std::exchange(part.shown, shown).children != shown.children;
    if (part.item) {
        part.item->setProperty("shown", forQml(shown));
    } else {
        part.item = makeItem(shown);
        part.style = &m_styles.at(shown.part.style).first;
    }
    if (hasOtherChildren)
        adoptChildren(part);
}

QQuickItem* OverlayView::makeItem(const player::ShownPart& shown)
{
    const QString type = qmlTypeOf(shown.part.kind);
    QQmlComponent& component
        = m_components.try_emplace(type, m_view.engine(), QUrl("qrc:/qml/parts/" + type + ".qml")).first->second;
    auto* item = qobject_cast<QQuickItem*>(
        component.createWithInitialProperties({{"overlay", QVariant::fromValue(&m_view.overlay())},
                                               {"shown", forQml(shown)},
                                               {"style", m_styles.at(shown.part.style).second},
                                               {"width", size().width()}}));
    if (!item)
        qFatal("%s", qPrintable(component.errorString()));
    item->setParent(this);
    if (shown.key == player::kRootKey)
        item->setParentItem(m_view.overlay().property("parts").value<QQuickItem*>());
    return item;
}

void OverlayView::adoptChildren(PartItem& parent)
{
    auto* area = parent.item->property("childArea").value<QQuickItem*>();
    parent.children.clear();
    for (const int key : parent.shown.children) {
        PartItem& child = m_parts.at(key);
        child.parent = &parent;
        child.item->setParentItem(area);
        // This is also the order that Tab goes by.
        if (!parent.children.empty())
            child.item->stackAfter(parent.children.back()->item);
        parent.children.push_back(&child);
    }
}

void OverlayView::layOut()
{
    PartItem& root = m_parts.at(player::kRootKey);
    root.item->setTransformOrigin(QQuickItem::TopLeft);
    root.item->setScale(size().isEmpty() ? 1 : static_cast<double>(m_view.width()) / size().width());
    layOutParts(root, size());
    for (const auto& [key, part] : m_parts) {
        if (part.shown.wantsHeight)
            m_menu.noteHeight(part.shown.part.id, qRound(part.item->height()));
    }
}

} // namespace tsumiki
