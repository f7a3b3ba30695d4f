#pragma once

#include "common/Result.h"

#include <QThreadPool>
#include <QWidget>

#include <future>
#include <optional>

namespace tsumiki {

/// These show `text` as it is, never as markup.
void showError(QWidget* parent, const QString& title, const QString& text);
void showNote(QWidget* parent, const QString& title, const QString& text);

/// Shows the error if there is one, and returns whether there was none.
template<typename Value> bool succeeded(const Result<Value>& result, QWidget* parent, const QString& title)
{
    if (!result)
        showError(parent, title, result.error());
    return result.has_value();
}

/// Whether the user chose `bold`. Enter and Escape choose `safe`.
bool askWhich(QWidget* parent, const QString& title, const QString& text, const QString& bold, const QString& safe);

/// Asks where to save a file, adding `suffix` where the name has none. Empty if cancelled.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter,
                    const QString& suffix);

/// How many steps are done, of how many.
using Progress = std::function<std::pair<int, int>()>;

/// Shows progress and Cancel until `isDone`, unless that comes at once. `isDone` may wait as long as it is told.
bool waitWithProgress(QWidget* parent, const QString& label,
                      const std::function<bool(std::chrono::milliseconds)>& isDone, const Progress& progress);

/// Runs `work` off the UI thread, and gives nothing if the user cancels. Cancelled work runs on unheard, so it must
/// own what it uses and change nothing.
template<typename Work> auto inBackground(QWidget* parent, const QString& label, Work work,
                                          const Progress& progress = {}) -> std::optional<decltype(work())>
{
    auto task = std::make_shared<std::packaged_task<decltype(work())()>>(std::move(work));
    auto result = task->get_future();
    QThreadPool::globalInstance()->start([task] { (*task)(); });
    const auto isDone
        = [&](std::chrono::milliseconds patience) { return result.wait_for(patience) == std::future_status::ready; };
    if (!waitWithProgress(parent, label, isDone, progress))
        return std::nullopt;
    return result.get();
}

} // namespace tsumiki
