#pragma once

#include "project/expressions/Stat.h"
#include "project/model/Wording.h"
#include "project/schema/Field.h"

#include <cmath>

/// What a record's `.cpp` file describes its fields with. Nothing else includes this.
namespace tsumiki::description {

/// How a member's type goes to and from JSON. This one is for a record.
template<typename Value> struct Codec {
    static constexpr bool kHoldsRecords = true;
    static void describe(Field& field)
    {
        field.sort = Field::Sort::Record;
        field.members = &describedFields<Value>();
    }
    static Value read(const Json& json, const Field&) { return fromJson<Value>(json); }
    static Json write(const Value& value, const Field&) { return toJson(value); }
};

template<typename Value, Field::Sort kSort> struct PlainCodec {
    static constexpr bool kHoldsRecords = false;
    static void describe(Field& field) { field.sort = kSort; }
    static Value read(const Json& json, const Field&) { return json.get<Value>(); }
    static Json write(const Value& value, const Field&) { return value; }
};

template<> struct Codec<bool> : PlainCodec<bool, Field::Sort::Flag> {
};
template<> struct Codec<int> : PlainCodec<int, Field::Sort::Integer> {
};
template<> struct Codec<QString> : PlainCodec<QString, Field::Sort::Text> {
};
template<> struct Codec<Json> : PlainCodec<Json, Field::Sort::Number> {
};
template<> struct Codec<double> : PlainCodec<double, Field::Sort::Number> {
    static Json write(double value, const Field&)
    {
        return value == std::floor(value) ? Json(std::llround(value)) : Json(value);
    }
};

template<> struct Codec<Wording> : PlainCodec<Wording, Field::Sort::Wording> {
    static Wording read(const Json& json, const Field&) { return Wording::fromJson(json); }
    static Json write(const Wording& value, const Field&) { return value.toJson(); }
};

template<> struct Codec<Stat> : PlainCodec<Stat, Field::Sort::Expression> {
    static Stat read(const Json& json, const Field&) { return Stat::fromJson(json); }
    static Json write(const Stat& value, const Field&) { return value.toJson(); }
};

/// The field has a word for each of the enum's values.
template<typename Enum>
requires std::is_enum_v<Enum>
struct Codec<Enum> : PlainCodec<Enum, Field::Sort::Word> {
    static Enum read(const Json& json, const Field& field) { return static_cast<Enum>(field.wordSpelled(json).value); }
    static Json write(Enum value, const Field& field)
    {
        const char* word = field.wordFor(static_cast<int>(value)).word;
        return word ? Json(word) : Json();
    }
};

template<typename Value> struct Codec<std::optional<Value>> : Codec<Value> {
    static Json write(const std::optional<Value>& value, const Field& field)
    {
        return value ? Codec<Value>::write(*value, field) : Json();
    }
};

template<typename List, typename Item> struct ListCodec : Codec<Item> {
    static void describe(Field& field)
    {
        Codec<Item>::describe(field);
        field.count = Field::Count::List;
    }
    static List read(const Json& json, const Field& field)
    {
        List list;
        for (const Json& item : json)
            list.push_back(Codec<Item>::read(item, field));
        return list;
    }
    static Json write(const List& list, const Field& field)
    {
        Json json = Json::array();
        for (const Item& item : list)
            json.push_back(Codec<Item>::write(item, field));
        return json;
    }
};

template<typename Item> struct Codec<std::vector<Item>> : ListCodec<std::vector<Item>, Item> {
};
template<> struct Codec<QStringList> : ListCodec<QStringList, QString> {
};

template<typename Item> struct Codec<Dictionary<Item>> {
    /// Whatever its items are, their order is its own to keep.
    static constexpr bool kHoldsRecords = true;
    static void describe(Field& field)
    {
        Codec<Item>::describe(field);
        field.count = Field::Count::Dictionary;
    }
    static Dictionary<Item> read(const Json& json, const Field& field)
    {
        Dictionary<Item> items;
        for (const auto& item : json.items())
            items.append(QString::fromStdString(item.key()), Codec<Item>::read(item.value(), field));
        return items;
    }
    static Json write(const Dictionary<Item>& items, const Field& field)
    {
        // Adding by key would search all those before it.
        Json::object_t members;
        members.reserve(static_cast<std::size_t>(items.end() - items.begin()));
        for (const auto& [name, item] : items)
            members.emplace_back(name.toStdString(), Codec<Item>::write(item, field));
        return members;
    }
};

template<typename Value, template<typename...> typename Template> inline constexpr bool kIsA = false;
template<template<typename...> typename Template, typename... Parts>
inline constexpr bool kIsA<Template<Parts...>, Template> = true;

/// Whether their `Codec` would write the same for both.
template<typename Value> bool isSame(const Value& a, const Value& b, const Field& field)
{
    if constexpr (kIsA<Value, std::optional>) {
        return a && b ? isSame(*a, *b, field) : !a && !b;
    } else if constexpr (kIsA<Value, std::vector>) {
        return std::ranges::equal(a, b, [&](const auto& one, const auto& other) { return isSame(one, other, field); });
    } else if constexpr (kIsA<Value, Dictionary>) {
        return std::ranges::equal(a, b, [&](const auto& one, const auto& other) {
            return one.first == other.first && isSame(one.second, other.second, field);
        });
    } else if constexpr (Codec<Value>::kHoldsRecords) {
        return isWrittenSame(a, b);
    } else {
        if constexpr (std::equality_comparable<Value>) {
            if (a == b)
                return true;
        }
        return Codec<Value>::write(a, field) == Codec<Value>::write(b, field);
    }
}

/// One member of `Record`. Its sort comes from its type, and its default from its initialiser.
template<typename Record> class Member {
public:
    template<typename Value> Member(const char* key, Value Record::*member)
    {
        using Code = Codec<Value>;
        m_field.key = key;
        Code::describe(m_field);
        m_read = [member](Record& record, const Json& json, const Field& field) {
            record.*member = Code::read(json, field);
        };
        m_write = [member](const Record& record, const Field& field) { return Code::write(record.*member, field); };
        m_isSame = [member](const Record& a, const Record& b, const Field& field) {
            return isSame(a.*member, b.*member, field);
        };
        if constexpr (!Code::kHoldsRecords)
            m_respell
                = [](const Json& json, const Field& field) { return Code::write(Code::read(json, field), field); };
    }

    Member& range(qint64 min, qint64 max) { return set(&Field::min, min).set(&Field::max, max); }
    Member& words(std::vector<Field::Word> words) { return set(&Field::words, std::move(words)); }
    Member& sort(Field::Sort sort) { return set(&Field::sort, sort); }
    Member& names(Named what) { return set(&Field::names, what); }
    Member& namesAsset(AssetType type) { return set(&Field::assetType, type).names(Named::Asset); }
    Member& checkedBy(schema::Check (*check)()) { return set(&Field::ownCheck, check); }
    Member& required() { return set(&Field::isRequired, true); }
    Member& nullable() { return set(&Field::isNullable, true); }
    Member& onlyFor(Audience audience) { return set(&Field::audience, audience); }
    /// A new record has the key even at its default.
    Member& spelledOut()
    {
        m_isSpelledOut = true;
        return *this;
    }
    Member& row(Row row)
    {
        m_field.rows.push_back(std::move(row));
        return *this;
    }
    /// Of the row before it.
    template<typename Test> Member& shownIf(Test test)
    {
        m_field.rows.back().matters = [test = std::move(test)](const Json& json, const Settings& settings) {
            if constexpr (std::is_invocable_v<Test, Record>)
                return test(fromJson<Record>(json));
            else
                return test(fromJson<Record>(json), settings);
        };
        return *this;
    }
    Member& followedBy(void (*change)(Record&))
    {
        m_field.followUp = [change](Json& json) {
            Record record = fromJson<Record>(json);
            change(record);
            json = toJson(record);
        };
        return *this;
    }

    Field field() const
    {
        Field field = m_field;
        field.defaultValue = m_write(Record(), m_field);
        return field;
    }

    void read(Record& record, const Json& json) const
    {
        if (const auto found = json.find(m_field.key); found != json.end() && !found->is_null())
            m_read(record, *found, m_field);
    }

    bool isSameIn(const Record& a, const Record& b) const { return m_isSame(a, b, m_field); }

    /// A value that is as it was read keeps its spelling, and one that has gone back to its default leaves no key.
    void write(const Record& record, const Json& defaultValue, Json& json) const
    {
        Json value = m_write(record, m_field);
        const auto found = json.find(m_field.key);
        const bool isAbsent = found == json.end() || found->is_null();
        const bool isAsRead
            = isAbsent ? value == defaultValue : value == (m_respell ? m_respell(*found, m_field) : *found);
        const bool staysAtDefault = m_isSpelledOut && (!isAbsent || !record.source);
        if (isAsRead && !(isAbsent && staysAtDefault))
            return;
        if (value == defaultValue && !staysAtDefault)
            json.erase(m_field.key);
        else
            json[m_field.key] = std::move(value);
    }

private:
    template<typename Value> Member& set(Value Field::*part, std::type_identity_t<Value> value)
    {
        m_field.*part = std::move(value);
        return *this;
    }

    Field m_field;
    bool m_isSpelledOut = false;
    std::function<void(Record&, const Json&, const Field&)> m_read;
    std::function<Json(const Record&, const Field&)> m_write;
    std::function<bool(const Record&, const Record&, const Field&)> m_isSame;
    /// A plain value as writing it would spell it.
    std::function<Json(const Json&, const Field&)> m_respell;
};

template<typename Record> using Members = std::vector<Member<Record>>;

/// Each record's file specialises this, and then has `TSUMIKI_RECORD`.
template<typename Record> Members<Record> membersOf();

template<typename Record> struct Table {
    Table()
    {
        std::transform(members.begin(), members.end(), std::back_inserter(fields), std::mem_fn(&Member<Record>::field));
    }
    static const Table& get()
    {
        static const Table table;
        return table;
    }

    Record read(const Json& json) const
    {
        Record record;
        for (const Member<Record>& member : members)
            member.read(record, json);
        record.source = std::make_shared<const Json>(json);
        return record;
    }

    Json write(const Record& record) const
    {
        Json json = record.source && record.source->is_object() ? *record.source : Json::object();
        for (std::size_t index = 0; index < members.size(); ++index)
            members[index].write(record, fields[index].defaultValue, json);
        return json;
    }

    bool writesSame(const Record& a, const Record& b) const
    {
        return std::ranges::all_of(members, [&](const Member<Record>& member) { return member.isSameIn(a, b); })
            && (a.source == b.source || (a.source && b.source && *a.source == *b.source) || write(a) == write(b));
    }

    Members<Record> members = membersOf<Record>();
    Fields fields;
};

} // namespace tsumiki::description

/// Defines the four functions of `Record.h`, which `TSUMIKI_DECLARE_RECORD` has declared.
#define TSUMIKI_RECORD(Type)                                                                                           \
    template<> const Fields& describedFields<Type>()                                                                   \
    {                                                                                                                  \
        return description::Table<Type>::get().fields;                                                                 \
    }                                                                                                                  \
    template<> Type fromJson<Type>(const Json& json)                                                                   \
    {                                                                                                                  \
        return description::Table<Type>::get().read(json);                                                             \
    }                                                                                                                  \
    template<> bool isWrittenSame(const Type& a, const Type& b)                                                        \
    {                                                                                                                  \
        return description::Table<Type>::get().writesSame(a, b);                                                       \
    }                                                                                                                  \
    template<> Json toJson(const Type& record)                                                                         \
    {                                                                                                                  \
        return description::Table<Type>::get().write(record);                                                          \
    }
