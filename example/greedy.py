"""A wrong solution of LeetCode 486, for trying `stonecheck check`: both players take the larger end."""


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        lead, sign = 0, 1
        while nums:
            lead += sign * nums.pop(0 if nums[0] >= nums[-1] else -1)
            sign = -sign
        return lead >= 0
