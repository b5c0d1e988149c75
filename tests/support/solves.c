#include "support/solves.h"

#include "support/test.h"

RecordId solves_add(const Store *store, Record record)
{
    record.id = record_own_id(&record);
    solves_change(store, record, CHANGE_NEW_SOLVE);
    return record.id;
}

void solves_change(const Store *store, Record changed, ChangeKind kind)
{
    assert_true(record_edit_write(store, &(RecordEdit){changed, .kind = kind}, &(Error){0}));
}

Figures solves_figures(const Store *store, Series series)
{
    Figures figures;
    assert_true(records_figures((RecordQuery){store, .only = &series}, &figures, &(Error){0}));
    return figures;
}
