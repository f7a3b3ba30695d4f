#include "project/model/Memo.h"

namespace tsumiki {

std::shared_ptr<const void> Memo::find(std::type_index type) const
{
    const std::scoped_lock lock(m_entries->mutex);
    return m_entries->byType[type];
}

void Memo::keep(std::type_index type, std::shared_ptr<const void> entry) const
{
    const std::scoped_lock lock(m_entries->mutex);
    // The former one is then freed outside the lock.
    m_entries->byType[type].swap(entry);
}

} // namespace tsumiki
