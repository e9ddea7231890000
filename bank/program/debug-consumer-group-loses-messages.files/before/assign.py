"""把分区分给组员，尽量少换主人。"""


def balance(owners, members):
    """owners[i] 是分区 i 现在的主人或 None。返回新的主人列表。"""
    if not members:
        return [None] * len(owners)
    held = {member: [] for member in sorted(members)}
    orphans = []
    for partition, owner in enumerate(owners):
        held.get(owner, orphans).append(partition)

    def load(member):
        return len(held[member])

    for partition in orphans:
        held[min(held, key=load)].append(partition)
    while load(max(held, key=load)) - load(min(held, key=load)) > 1:
        giver, taker = max(held, key=load), min(held, key=load)
        held[taker].append(held[giver].pop())
    owner_of = {partition: member for member, partitions in held.items() for partition in partitions}
    return [owner_of[partition] for partition in range(len(owners))]
