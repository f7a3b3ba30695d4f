#pragma once

#include "common/Json.h"

#include <QStringList>

#include <algorithm>
#include <memory>
#include <vector>

/// A record is a plain struct that stands for an object of a project's JSON. Its fields are described once, in its
/// `.cpp` file, and reading, writing, checking, forms, renaming and live edits all go by that description.
namespace tsumiki {

struct Field;
using Fields = std::vector<Field>;

/// The object that a record was read from. Writing starts from it, which keeps unknown keys and the order of keys.
using Source = std::shared_ptr<const Json>;

template<typename Record> const Fields& describedFields();
/// `json` has passed the check of the record's fields.
template<typename Record> Record fromJson(const Json& json);
template<typename Record> Json toJson(const Record& record);
/// Whether `toJson` would give the same for both. It is far quicker than calling that.
template<typename Record> bool isWrittenSame(const Record& a, const Record& b);

/// Values under the user's own names, in the order of the file.
template<typename Value> class Dictionary {
public:
    using Entry = std::pair<QString, Value>;

    auto begin() const { return m_entries.begin(); }
    auto end() const { return m_entries.end(); }
    bool empty() const { return m_entries.empty(); }
    bool contains(const QString& name) const { return find(name) != nullptr; }
    /// Null where there is none.
    const Value* find(const QString& name) const
    {
        const auto found = entryIn(m_entries, name);
        return found == end() ? nullptr : &found->second;
    }
    /// A default one where there is none.
    Value value(const QString& name) const { return contains(name) ? *find(name) : Value(); }
    QStringList names() const
    {
        QStringList names;
        for (const Entry& entry : m_entries)
            names << entry.first;
        return names;
    }

    /// Adds it at the end if need be.
    Value& operator[](const QString& name)
    {
        const auto found = entryIn(m_entries, name);
        return found == m_entries.end() ? m_entries.emplace_back(name, Value()).second : found->second;
    }
    /// It has none by that name yet.
    void append(QString name, Value value) { m_entries.emplace_back(std::move(name), std::move(value)); }
    void erase(const QString& name)
    {
        std::erase_if(m_entries, [&](const Entry& entry) { return entry.first == name; });
    }
    /// It keeps its place.
    void rename(const QString& from, const QString& to)
    {
        if (const auto found = entryIn(m_entries, from); found != m_entries.end())
            found->first = to;
    }

private:
    template<typename Entries> static auto entryIn(Entries& entries, const QString& name)
    {
        return std::find_if(entries.begin(), entries.end(), [&](const Entry& entry) { return entry.first == name; });
    }

    std::vector<Entry> m_entries;
};

} // namespace tsumiki

#define TSUMIKI_DECLARE_RECORD(Type)                                                                                   \
    template<> const Fields& describedFields<Type>();                                                                  \
    template<> Type fromJson<Type>(const Json& json);                                                                  \
    template<> bool isWrittenSame(const Type& a, const Type& b);                                                       \
    template<> Json toJson(const Type& record)
