#pragma once

#include <QWidget>

#include <functional>

namespace tsumiki {

/// A slot that calls `refresh` at once while `widget` is visible. Otherwise it does so when the widget is next shown,
/// and then only once. It lasts as long as the widget.
std::function<void()> whileShown(QWidget* widget, std::function<void()> refresh);

} // namespace tsumiki
